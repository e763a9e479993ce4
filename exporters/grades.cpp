#include "exporters/grades.h"

#include "core/text/escape.h"
#include "core/text/tr.h"
#include "exporters/review.h"

#include <QRegularExpression>

namespace hearth {

using namespace lessons;

namespace {

QStringList cellsOf(const Lesson &lesson, const Grade &grade, const QString &yes, const QString &no)
{
    QStringList cells = {grade.file};
    for (qsizetype step = 0; step < lesson.steps.size(); ++step)
        cells << (!grade.marks ? QString() : grade.marks->passes(step) ? yes : no);
    return cells << (grade.marks ? QString::number(grade.marks->passed()) : QString())
                 << grade.remark(lesson);
}

QString csvLine(QStringList cells)
{
    static const QRegularExpression formula(R"(\A(?:[\t\r\n]|\s*[-=+@＝＋－＠]))");
    for (QString &cell : cells)
        cell = (cell.contains(formula) ? "\"'" : "\"") + QString(cell).replace('"', "\"\"") + '"';
    return cells.join(',') + "\r\n";
}

} // namespace

Marks marksOf(const Lesson &lesson, const Design &design, const SourceTexts &texts)
{
    const Review found = review(design);
    SubmissionDetails details{.textsAtStart = lesson.startTexts, .texts = texts};
    for (const Target target : allTargets)
        details.problemsOfExports[target] = found.exports[target].diagnostics;
    return mark(lesson, {lesson.start, design, found.diagnostics + found.silenced, details});
}

QString Grade::remark(const Lesson &lesson) const
{
    if (!marks)
        return Tr::tr("Cannot be read: %1").arg(marks.error().summary);
    const qsizetype step = marks->firstOpen();
    if (step == lesson.steps.size())
        return {};
    const Check &check = lesson.steps[step].checks[marks->firstFailed(step)];
    return Tr::tr("Step %1 lacks: %2").arg(step + 1).arg(check.sentence);
}

QStringList Grade::reasons() const
{
    QStringList lines;
    for (qsizetype step = 0; marks && step < marks->steps.size(); ++step) {
        if (marks->passes(step))
            continue;
        const Finding &finding = marks->steps[step][marks->firstFailed(step)];
        lines << Tr::tr("Step %1: %2").arg(QString::number(step + 1), finding.seen);
    }
    return lines;
}

QString gradesAsTable(const Lesson &lesson, const QList<Grade> &grades)
{
    QList<QStringList> rows = {{Tr::tr("File")}};
    for (qsizetype step = 1; step <= lesson.steps.size(); ++step)
        rows.first() << QString::number(step);
    rows.first() << Tr::tr("Of %1").arg(lesson.steps.size()) << QString();
    for (const Grade &grade : grades)
        rows << cellsOf(lesson, grade, "✓", "·");

    // A file's name may hold anything, and a terminal would obey it.
    static const QRegularExpression control(R"(\p{C})");
    QList<qsizetype> widths(rows.first().size());
    for (QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].replace(control, "?").size());
    }
    QString table = inertInTerminal(lesson.title) + "\n\n";
    for (const QStringList &row : std::as_const(rows)) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        table += line.trimmed() + '\n';
    }
    for (const Grade &grade : grades) {
        const QStringList reasons = grade.reasons();
        if (!reasons.isEmpty())
            table += '\n' + QString(grade.file).replace(control, "?") + '\n';
        for (QString reason : reasons)
            table += "  " + reason.replace(control, "?") + '\n';
    }
    return table;
}

QString gradesAsCsv(const Lesson &lesson, const QList<Grade> &grades)
{
    QStringList headings = {Tr::tr("File")};
    for (const LessonStep &step : lesson.steps)
        headings << step.title;
    QString text = csvLine(headings << Tr::tr("Steps passed") << Tr::tr("Remark"));
    for (const Grade &grade : grades) {
        QStringList cells = cellsOf(lesson, grade, "1", "0");
        if (const QStringList reasons = grade.reasons(); !reasons.isEmpty())
            cells.last() += ". " + reasons.join(' ');
        text += csvLine(cells);
    }
    return text;
}

} // namespace hearth
