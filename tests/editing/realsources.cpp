#include "tests/editing/realsources.h"

#include "importers/import.h"

#include <QDirIterator>

namespace hearth::test {
namespace {

const QString sharedFolder = QDir::cleanPath(HEARTH_SOURCE "/../shared");

QList<RealSource> realProjects()
{
    QList<RealSource> all;
    for (const QString &line : readTextFile(sharedFolder + "/projects/designs.tsv")
                                   .orThrow()
                                   .split('\n', Qt::SkipEmptyParts)
                                   .mid(1)) {
        const QString root = line.section('\t', 1, 1);
        RealSource &source = all.emplace_back(RealSource{
            sharedFolder + "/projects/" + root.section('/', 0, 0), "./" + root.section('/', 1)});
        for (const QString &values : line.section('\t', 2, 2).split(',', Qt::SkipEmptyParts))
            source.valueFiles << values.section('/', 1);
    }
    return all;
}

QList<RealSource> corpusSources()
{
    QStringList paths;
    for (QDirIterator files(sharedFolder + "/corpus", {"*.yaml", "*.template", "*.tf"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        paths << (path.endsWith(".tf") ? QFileInfo(path).path() : path);
    }
    paths.sort();
    paths.removeDuplicates();
    QList<RealSource> all;
    for (const QString &path : std::as_const(paths)) {
        const QFileInfo file(path);
        if (importSource(path))
            all.append(file.isDir() ? RealSource{path, "."}
                                    : RealSource{file.path(), file.fileName()});
    }
    return all;
}

} // namespace

QList<RealSource> realSources()
{
    return QFile::exists(sharedFolder + "/projects/designs.tsv") ? realProjects() + corpusSources()
                                                                 : QList<RealSource>();
}

} // namespace hearth::test
