#pragma once

#include "core/lessons/lesson.h"
#include "editing/sourcedocument.h"

namespace hearth::test {

/// Takes the lines of changed(), with “;” between them, and also `remove`, `rename`, `constrain`,
/// `module`, `copy`, `connect` and `environment NAME PARAMETER VALUE`.
Design worked(Design design, const QString &script);

/// Somebody's work on a lesson. If the lesson starts from HOT or HCL, each edit is written into
/// that text, as in the window.
class Student
{
public:
    explicit Student(const lessons::Lesson &lesson);

    const Design &design() const { return m_design; }
    lessons::Marks marks() const;

    /// False, and no change, if the source's text cannot take the edit.
    bool edit(const Design &design);
    /// The same for a script of worked().
    bool work(const QString &script) { return edit(worked(m_design, script)); }

private:
    lessons::Lesson m_lesson;
    Design m_design;
    std::optional<editing::SourceDocument> m_source;
};

} // namespace hearth::test
