#pragma once

#include "core/lessons/lesson.h"
#include "core/text/storedtext.h"

/// Where a student's work on each lesson is kept between sessions.
namespace hearth::lessonwork {

/// Made from the lesson's title and the name of what it starts from, so it stays the same if the
/// lesson's file is moved. Changing either in a shipped lesson would hide people's work.
QString keyOf(const lessons::Lesson &lesson);

/// For a lesson that starts from a design.
QString designFileOf(const lessons::Lesson &lesson);

// For a lesson that starts from HOT or HCL, of which the student edits a copy.

/// The folder of the copy.
QString folderOf(const lessons::Lesson &lesson);
/// The files as the lesson gives them, by their paths in the copy.
Result<StoredTexts> startingFilesOf(const lessons::Lesson &lesson);
/// Makes the copy, unless it exists. Gives the path of its template or its folder of HCL.
Result<QString> copyOfSource(const lessons::Lesson &lesson);

} // namespace hearth::lessonwork
