#include "core/lessons/lesson.h"

#include "core/model/designfile.h"
#include "core/text/names.h"
#include "core/text/paths.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

#include <QDir>

namespace hearth::lessons {
namespace {

using namespace yaml;

const std::vector<YamlNode> &someItems(const YamlNode &map, const char *key)
{
    if (items(required(map, key)).empty())
        fail(map[key], Tr::tr("“%1” is empty").arg(key), Tr::tr("List at least one."));
    return items(map[key]);
}

/// Empty if the lesson starts with an empty design.
QString readStartPath(const YamlNode &node, const QString &lessonPath)
{
    if (node.isNull())
        return {};
    const QDir folder = QFileInfo(lessonPath).dir();
    const QString path = folder.filePath(text(node));
    if (!isExportablePath(text(node)) || wayOutOf(folder.path(), path))
        fail(node, Tr::tr("The starting design is outside the lesson's folder"),
             Tr::tr("Put it beside the lesson."));
    return path;
}

Design readStart(const QString &path)
{
    if (path.isEmpty())
        return {};
    const Result<LoadedDesign> loaded = loadDesign(path);
    if (loaded)
        return loaded->design;
    Diagnostic error = loaded.error();
    error.file = path;
    throw error;
}

LessonStep readStep(const YamlNode &node)
{
    allowKeys(node, {"title", "text", "hints", "checks", "done"});
    LessonStep step{text(required(node, "title")),
                    text(node["text"]),
                    texts(node["hints"]),
                    {},
                    text(node["done"])};
    for (const YamlNode &check : someItems(node, "checks"))
        step.checks << readCheck(check);
    return step;
}

Lesson readLesson(const YamlNode &root, const QString &path)
{
    if (!root.isMap() || root["lesson"].text != "1")
        fail(root, Tr::tr("This file is not a lesson that this version of Hearth can read"),
             Tr::tr("A lesson starts with the line “lesson: 1”."));
    allowKeys(
        root,
        {"lesson", "title", "summary", "text", "start", "source", "steps", "ending", "deploy"});
    if (root.find("start") && root.find("source"))
        fail(root["source"], Tr::tr("The lesson has both “start” and “source”"),
             Tr::tr("Keep “start” for a design file, or “source” for HOT or HCL."));
    Lesson lesson{.path = path,
                  .title = text(required(root, "title")),
                  .summary = text(root["summary"]),
                  .text = text(root["text"]),
                  .startSource = readStartPath(root["source"], path),
                  .start = readStart(readStartPath(root["start"], path)),
                  .startTexts = {},
                  .steps = {},
                  .ending = text(root["ending"]),
                  .deploys = flag(root["deploy"])};
    for (const YamlNode &step : someItems(root, "steps"))
        lesson.steps << readStep(step);
    return lesson;
}

} // namespace

qsizetype Marks::firstFailed(qsizetype step) const
{
    return std::ranges::find_if_not(steps[step], &Finding::holds) - steps[step].begin();
}

qsizetype Marks::passed() const
{
    return std::ranges::count_if(steps, [](const QList<Finding> &findings) {
        return std::ranges::all_of(findings, &Finding::holds);
    });
}

qsizetype Marks::firstOpen() const
{
    qsizetype step = 0;
    while (step < steps.size() && passes(step))
        ++step;
    return step;
}

bool isLesson(const QString &path)
{
    return path.endsWith(".lesson", Qt::CaseInsensitive);
}

QStringList shipped()
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(":/lessons").entryInfoList({"*.lesson"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    std::ranges::sort(paths, {}, [](const QString &path) {
        return QFileInfo(path).fileName().section('-', 0, 0).toInt();
    });
    return paths;
}

const QList<Lesson> &course()
{
    static const QList<Lesson> all = [] {
        QList<Lesson> lessons;
        for (const QString &path : shipped())
            lessons << *load(path);
        return lessons;
    }();
    return all;
}

QString nameOf(const QString &path)
{
    return QFileInfo(path).completeBaseName().section('-', 1);
}

Result<Lesson> load(const QString &pathOrName)
{
    QStringList names;
    for (const QString &path :
         QFileInfo(pathOrName).isFile() || isLesson(pathOrName) ? QStringList() : shipped()) {
        names << nameOf(path);
        if (names.last() == pathOrName)
            return load(path);
    }
    if (!names.isEmpty())
        return Diagnostic{.code = "unreadable-file",
                          .summary = Tr::tr("There is no such lesson"),
                          .remedy = suggestion(pathOrName, names)};
    return attempt([&] {
        return readLesson(readYaml(readTextFile(pathOrName).orThrow()).orThrow(),
                          QFileInfo(pathOrName).absoluteFilePath());
    });
}

Marks mark(const Lesson &lesson, const Submission &submission)
{
    Marks marks;
    for (const LessonStep &step : lesson.steps) {
        QList<Finding> &results = marks.steps.emplace_back();
        for (const Check &check : step.checks)
            results << check.examine(submission);
    }
    return marks;
}

} // namespace hearth::lessons
