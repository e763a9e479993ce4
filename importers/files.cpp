#include "importers/files.h"

#include "core/text/tr.h"

#include <QDir>

namespace hearth {

bool Files::holds(const QString &path) const
{
    return m_given.contains(path) || (isOnDisk() && QFileInfo(path).isFile());
}

QStringList Files::in(const QString &folder) const
{
    // The given paths are sorted, so those below one folder stand together.
    const QString start = folder == "." ? "" : folder.endsWith('/') ? folder : folder + '/';
    QStringList paths;
    for (auto given = m_given.lowerBound(start);
         given != m_given.end() && given.key().startsWith(start); ++given) {
        if (QFileInfo(given.key()).path() == folder)
            paths << given.key();
    }
    for (const QString &name :
         m_disk == Disk::All ? QDir(folder).entryList(QDir::Files) : QStringList())
        paths << pathIn(folder, name);
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

Result<StoredText> Files::peek(const QString &path)
{
    constexpr qint64 largestFile = 16 << 20;
    constexpr qint64 largestImport = 128 << 20;
    if (!holds(path)) {
        return Diagnostic{.code = "unreadable-file",
                          .summary = Tr::tr("The file does not exist"),
                          .remedy = Tr::tr("Check its path."),
                          .file = path};
    }
    const qint64 size = m_given.contains(path) ? m_given[path].text.size() : QFileInfo(path).size();
    const auto tooLarge = [&](const QString &summary) {
        return Diagnostic{.code = "source-too-large",
                          .summary = summary,
                          .remedy = Tr::tr("Split it, or leave large files out."),
                          .file = path};
    };
    if (size > largestFile)
        return tooLarge(Tr::tr("The file has over %1 MiB").arg(largestFile >> 20));
    if (m_bytesRead += size; m_bytesRead > largestImport)
        throw tooLarge(Tr::tr("The files add up to more than %1 MiB").arg(largestImport >> 20));
    m_pathsRead << path;
    const Result<StoredText> text = m_given.contains(path) ? m_given[path] : readStoredText(path);
    if (text)
        return text;
    Diagnostic error = text.error();
    error.file = path;
    return error;
}

Result<QString> Files::read(const QString &path)
{
    const Result<StoredText> text = peek(path);
    if (!text)
        return text.error();
    noteUse(path, *text);
    return text->unified();
}

QString pathFrom(const QString &folder, const QString &path)
{
    return QDir(QDir(folder).absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
}

QString pathIn(const QString &folder, const QString &relative)
{
    return QDir::cleanPath(folder + '/' + relative);
}

} // namespace hearth
