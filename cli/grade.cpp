#include "cli/invocation.h"
#include "exporters/grades.h"

#include <QTextStream>

namespace hearth::cli {
namespace {

QJsonObject toJson(const lessons::Lesson &lesson, const Grade &grade)
{
    QJsonArray steps;
    for (qsizetype step = 0; grade.marks && step < lesson.steps.size(); ++step)
        steps.append(grade.marks->passes(step));
    return {{"file", grade.file}, {"steps", steps}, {"remark", grade.remark(lesson)}};
}

} // namespace

ExitStatus runGrade(const Options &options)
{
    Invocation run(options);
    const Result<lessons::Lesson> lesson = lessons::load(options.input);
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
        const Grade &grade = grades.emplace_back(
            Grade{file, input ? Result(marksOf(*lesson, input->design)) : input.error()});
        rows.append(toJson(*lesson, grade));
        allPass &= grade.marks && grade.marks->passed() == lesson->steps.size();
    }
    if (!options.json)
        QTextStream(stdout) << (options.csv ? gradesAsCsv : gradesAsTable)(*lesson, grades);
    run.setField("grades", rows);
    return run.finish(allPass ? ExitStatus::Fine : ExitStatus::Failed);
}

} // namespace hearth::cli
