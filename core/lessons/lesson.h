#pragma once

#include "core/lessons/check.h"

namespace hearth::lessons {

/// Its texts are Markdown.
struct LessonStep {
    QString title;
    QString text;
    QStringList hints;
    QList<Check> checks;
    QString lesson; ///< What to take from it, once it is done.
};

struct Lesson {
    QString path;
    QString title;
    QString summary;
    QString text;
    Design start;
    QList<LessonStep> steps;
    QString ending;
    bool deploys = false; ///< It ends by offering a real deployment.
};

/// Which checks of each step hold. Steps are marked independently, on the design as it is.
struct Marks {
    QList<QList<bool>> steps;

    bool passes(qsizetype step) const { return !steps[step].contains(false); }
    qsizetype passed() const;
    /// The number of steps, if all pass.
    qsizetype firstOpen() const;

    bool operator==(const Marks &) const = default;
};

bool isLesson(const QString &path);
/// The paths of the compiled-in lessons, in the order of the course.
QStringList shipped();
/// Those lessons, read once.
const QList<Lesson> &course();
/// What the command line calls a compiled-in lesson.
QString nameOf(const QString &path);

/// Takes a file, or the name of a compiled-in lesson.
Result<Lesson> load(const QString &pathOrName);

Marks mark(const Lesson &lesson, const Submission &submission);

} // namespace hearth::lessons
