#include "editing/companionfiles.h"

#include "importers/hcl/hclreader.h"
#include "importers/repository.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace hearth::editing {
namespace {

/// `start` may end in the middle of a name.
QStringList filesStartingWith(const QString &start)
{
    QStringList paths;
    for (QDirIterator files(start.section('/', 0, -2), QDir::Files | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); path.startsWith(start))
            paths << QDir::cleanPath(path);
    }
    return paths;
}

} // namespace

QStringList companionFilesOf(const SourceFiles &source)
{
    static const QRegularExpression mention(
        R"re(\$\{path\.(?<base>module|root)\}/(?<rest>[^"$%\n]+)|fileset\(\s*path\.(?<set>module|root)\s*,\s*"(?<pattern>[^"*?{\[$]+))re");
    QStringList paths = {pathIn(source.folder, ".terraform.lock.hcl")};
    const Files read(source.texts, Files::Disk::Unused);
    for (const QString &folder : source.isOnDisk ? source.modulePaths.values() : QStringList()) {
        for (const QString &file : hcl::configurationIn(read, folder)) {
            for (const QRegularExpressionMatch &match :
                 mention.globalMatch(source.texts[file].text)) {
                const bool isRoot = match.captured("base") + match.captured("set") == "root";
                const QString start = (isRoot ? source.folder : folder) + '/'
                    + match.captured("rest") + match.captured("pattern");
                if (!start.mid(folder.size()).contains(".."))
                    paths += QFileInfo(start).isFile() ? QStringList{QDir::cleanPath(start)}
                                                       : filesStartingWith(start);
            }
        }
    }
    const QString inside = QFileInfo(source.folder).canonicalFilePath() + '/';
    paths.removeIf([&](const QString &path) {
        return !source.isOnDisk || source.texts.contains(path) || path.contains(".tfstate")
            || path.contains(".tfvars") || !QFileInfo(path).canonicalFilePath().startsWith(inside);
    });
    paths.removeDuplicates();
    return paths;
}

bool isKeptPrivate(const SourceFiles &source, const QString &path)
{
    const auto isShared
        = [](const QString &file) { return QFile::permissions(file).testFlag(QFile::ReadGroup); };
    if (!source.isOnDisk || !QFileInfo::exists(path))
        return false;
    // If the whole source is ignored by git or private, that says nothing about this one file.
    return (isInRepositoryOf(source.folder, source.input)
            && !isInRepositoryOf(QFileInfo(path).path(), path) && repositoryOf(path))
        || (isShared(source.input) && !isShared(path));
}

} // namespace hearth::editing
