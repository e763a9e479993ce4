#include "importers/lessonsource.h"

#include "core/text/paths.h"
#include "core/text/tr.h"

#include <QFileInfo>

namespace hearth {

Result<lessons::Lesson> openLesson(const QString &pathOrName)
{
    return attempt([&] {
        lessons::Lesson lesson = lessons::load(pathOrName).orThrow();
        if (!lesson.startSource.isEmpty()) {
            const Import start = importLessonSource(lesson).orThrow();
            lesson.start = start.design;
            lesson.startTexts = textsForChecks(start.source, start.source.texts);
        }
        return lesson;
    });
}

Result<Import> importLessonSource(const lessons::Lesson &lesson)
{
    Result<Import> start = importSource(lesson.startSource);
    if (!start) {
        Diagnostic error = start.error();
        if (error.file.isEmpty())
            error.file = lesson.startSource;
        return error;
    }
    for (const QString &path : start->files + start->source.texts.keys()) {
        if (wayOutOf(QFileInfo(lesson.path).path(), path))
            return Diagnostic{
                .code = "outside-file",
                .summary
                = Tr::tr("The lesson's source reads %1, which is outside the lesson's folder")
                      .arg(path),
                .remedy = Tr::tr("Put that file beside the lesson.")};
    }
    return start;
}

lessons::SourceTexts textsForChecks(const SourceFiles &source, const StoredTexts &texts)
{
    lessons::SourceTexts named;
    for (const auto &[path, file] : texts.asKeyValueRange()) {
        const bool isRoot = path == source.modulePaths.value({});
        named.insert(isRoot ? QString() : pathFrom(source.folder, path), file.unified());
    }
    return named;
}

} // namespace hearth
