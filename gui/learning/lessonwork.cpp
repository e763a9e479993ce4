#include "gui/learning/lessonwork.h"

#include "editing/saving.h"
#include "importers/lessonsource.h"

#include <QDir>
#include <QStandardPaths>

namespace hearth::lessonwork {

using lessons::Lesson;

namespace {

QString pathInCopy(const Lesson &lesson, const QString &original)
{
    // An import may give paths with their links followed.
    const QString folder = QFileInfo(lesson.path).dir().canonicalPath();
    return pathIn(folderOf(lesson), pathFrom(folder, QFileInfo(original).canonicalFilePath()));
}

} // namespace

QString keyOf(const Lesson &lesson)
{
    const QString start = lesson.startSource.isEmpty() ? lesson.start.name
                                                       : QFileInfo(lesson.startSource).fileName();
    return idFor(lesson.title + '/' + start + (lesson.path.startsWith(':') ? "/" : "")).toString();
}

QString folderOf(const Lesson &lesson)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + "/hearth/lessons/" + keyOf(lesson);
}

QString designFileOf(const Lesson &lesson)
{
    return folderOf(lesson) + ".hearth";
}

Result<StoredTexts> startingFilesOf(const Lesson &lesson)
{
    const Result<Import> start = importLessonSource(lesson);
    if (!start)
        return start.error();
    StoredTexts files;
    for (const auto &[path, file] : start->source.texts.asKeyValueRange())
        files.insert(pathInCopy(lesson, path), file);
    return files;
}

Result<QString> copyOfSource(const Lesson &lesson)
{
    return attempt([&] {
        const QString path = pathInCopy(lesson, lesson.startSource);
        if (!QFileInfo::exists(path))
            editing::writeAllOrNone(startingFilesOf(lesson).orThrow()).orThrow();
        return path;
    });
}

} // namespace hearth::lessonwork
