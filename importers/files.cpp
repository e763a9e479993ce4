#include "importers/files.h"

#include "core/text/tr.h"

#include <QDir>

namespace hearth {

bool Files::holds(const QString &path) const
{
    return m_inMemory ? m_inMemory->contains(path) : QFileInfo(path).isFile();
}

QStringList Files::in(const QString &folder) const
{
    QStringList paths = m_inMemory ? m_inMemory->keys() : QStringList();
    paths.removeIf([&](const QString &path) { return QFileInfo(path).path() != folder; });
    for (const QString &name :
         m_inMemory ? QStringList() : QDir(folder).entryList(QDir::Files, QDir::Name))
        paths << pathIn(folder, name);
    return paths;
}

Result<QString> Files::read(const QString &path, LineEnds lineEnds)
{
    constexpr qint64 largestFile = 16 << 20;
    constexpr qint64 largestImport = 128 << 20;
    if (!holds(path)) {
        return Diagnostic{.code = "unreadable-file",
                          .summary = Tr::tr("There is no such file"),
                          .remedy = Tr::tr("Check its path."),
                          .file = path};
    }
    const qint64 size = m_inMemory ? m_inMemory->value(path).size() : QFileInfo(path).size();
    const auto tooLarge = [&](const QString &summary) {
        return Diagnostic{.code = "source-too-large",
                          .summary = summary,
                          .remedy = Tr::tr("Split it, or leave large files out."),
                          .file = path};
    };
    if (size > largestFile)
        return tooLarge(Tr::tr("The file has over %1 MiB").arg(largestFile >> 20));
    if (m_bytesRead += size; m_bytesRead > largestImport)
        throw tooLarge(
            Tr::tr("The source's files have over %1 MiB in all").arg(largestImport >> 20));
    m_pathsRead << path;
    const Result<QString> text
        = m_inMemory ? m_inMemory->value(path) : readTextFile(path, LineEnds::Kept);
    if (!text) {
        Diagnostic error = text.error();
        error.file = path;
        return error;
    }
    return lineEnds == LineEnds::Kept ? *text
                                      : QString(*text).replace("\r\n", "\n").replace('\r', '\n');
}

QString pathIn(const QString &folder, const QString &relative)
{
    return QDir::cleanPath(folder + '/' + relative);
}

} // namespace hearth
