#pragma once

#include "core/lessons/lesson.h"

namespace hearth {

/// Reviews the design, and holds it against each check of the lesson. `texts` are those of
/// the HOT or HCL that the design was read from, if it was.
lessons::Marks marksOf(const lessons::Lesson &lesson, const Design &design,
                       const lessons::SourceTexts &texts = {});

/// One student's file.
struct Grade {
    QString file;
    Result<lessons::Marks> marks;

    /// The first check that does not hold, or why the file cannot be read.
    QString remark(const lessons::Lesson &lesson) const;
    /// For each step that fails, what its first failed check sees: “Step 2: The design has no …”
    QStringList reasons() const;
};

QString gradesAsTable(const lessons::Lesson &lesson, const QList<Grade> &grades);
/// No cell of it is a formula to a spreadsheet.
QString gradesAsCsv(const lessons::Lesson &lesson, const QList<Grade> &grades);

} // namespace hearth
