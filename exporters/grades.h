#pragma once

#include "core/lessons/lesson.h"

namespace hearth {

/// Reviews the design, and holds it against each check of the lesson.
lessons::Marks marksOf(const lessons::Lesson &lesson, const Design &design);

/// One student's file.
struct Grade {
    QString file;
    Result<lessons::Marks> marks;

    /// The first check that does not hold, or why the file cannot be read.
    QString remark(const lessons::Lesson &lesson) const;
};

QString gradesAsTable(const lessons::Lesson &lesson, const QList<Grade> &grades);
/// No cell of it is a formula to a spreadsheet.
QString gradesAsCsv(const lessons::Lesson &lesson, const QList<Grade> &grades);

} // namespace hearth
