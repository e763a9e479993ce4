#include "cli/invocation.h"
#include "exporters/grades.h"
#include "importers/lessonsource.h"

#include <QTextStream>

namespace hearth::cli {
namespace {

QJsonObject toJson(const lessons::Lesson &lesson, const Grade &grade)
{
    QJsonArray steps;
    QJsonArray failed;
    for (qsizetype step = 0; grade.marks && step < lesson.steps.size(); ++step) {
        steps.append(grade.marks->passes(step));
        const QList<lessons::Check> &checks = lesson.steps[step].checks;
        for (qsizetype check = 0; check < checks.size(); ++check) {
            if (const lessons::Finding &finding = grade.marks->steps[step][check]; !finding.holds())
                failed.append(QJsonObject{{"step", step + 1},
                                          {"check", checks[check].sentence},
                                          {"seen", finding.seen},
                                          {"advice", finding.advice}});
        }
    }
    return {{"file", grade.file},
            {"steps", steps},
            {"remark", grade.remark(lesson)},
            {"failed", failed}};
}

Result<lessons::Marks> marksOfInput(const lessons::Lesson &lesson, const Result<Import> &input)
{
    if (!input)
        return input.error();
    return marksOf(lesson, input->design, textsForChecks(input->source, input->source.texts));
}

} // namespace

ExitStatus runGrade(const Options &options)
{
    Invocation run(options);
    const Result<lessons::Lesson> lesson = openLesson(options.input);
    if (!lesson) {
        run.reportIn(options.input, lesson.error());
        return run.finish(ExitStatus::BadInput);
    }

    QList<Grade> grades;
    QJsonArray rows;
    bool allPass = true;
    for (const QString &file : options.designs) {
        const Result<Import> input = openInput(file);
        if (!input)
            run.reportIn(file, input.error());
        const Grade &grade = grades.emplace_back(Grade{file, marksOfInput(*lesson, input)});
        rows.append(toJson(*lesson, grade));
        allPass &= grade.marks && grade.marks->passed() == lesson->steps.size();
    }
    if (!options.json)
        QTextStream(stdout) << (options.csv ? gradesAsCsv : gradesAsTable)(*lesson, grades);
    run.setField("grades", rows);
    return run.finish(allPass ? ExitStatus::Fine : ExitStatus::Failed);
}

} // namespace hearth::cli
