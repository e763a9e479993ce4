#pragma once

#include "core/lessons/lesson.h"
#include "importers/import.h"

namespace hearth {

/// lessons::load(), and then the import of the HOT or HCL that the lesson starts from, if any.
Result<lessons::Lesson> openLesson(const QString &pathOrName);

/// Imports a lesson's `source`, and refuses one that reads files outside the lesson's folder.
Result<Import> importLessonSource(const lessons::Lesson &lesson);

/// A source's texts as a lesson's checks read them. `texts` are by their whole paths.
lessons::SourceTexts textsForChecks(const SourceFiles &source, const StoredTexts &texts);

} // namespace hearth
