#pragma once

#include "core/lessons/check.h"

namespace hearth::lessons {

/// Its texts are Markdown.
struct LessonStep {
    QString title;
    QString text;
    QStringList hints;
    QList<Check> checks;
    QString conclusion; ///< Shown once its checks hold.
};

struct Lesson {
    QString path;
    QString title;
    QString summary;
    QString text;
    /// Set if the lesson starts from HOT or HCL: the path of that. Core cannot read those, so
    /// `start` and `startTexts` are then empty unless the lesson comes from openLesson().
    QString startSource;
    Design start;
    SourceTexts startTexts;
    QList<LessonStep> steps;
    QString ending;
    bool deploys = false; ///< It ends by offering a real deployment.
};

/// What each check of each step finds. Steps are marked independently, on the design as it is.
struct Marks {
    QList<QList<Finding>> steps;

    /// The position of the step's first check that does not hold; their number, if all do.
    qsizetype firstFailed(qsizetype step) const;
    bool passes(qsizetype step) const { return firstFailed(step) == steps[step].size(); }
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
