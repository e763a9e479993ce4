#include "core/catalog/catalog.h"

#include "core/catalog/kindreader.h"
#include "core/text/textfile.h"
#include "core/text/yamlsyntax.h"

#include <QDir>
#include <QHash>

namespace hearth::catalog {
namespace {

std::vector<Kind> load()
{
    const SharedProperties shared
        = readSharedProperties(readYamlSyntax(*readTextFile(":/properties.yaml"))->root);
    std::vector<Kind> kinds;
    for (const QFileInfo &file : QDir(":/catalog").entryInfoList()) {
        const Result<Kind> kind
            = readKind(KindId(file.baseName()), *readTextFile(file.filePath()), shared);
        if (!kind)
            qFatal("%s", qPrintable(kind.error().format(file.filePath())));
        kinds.push_back(*kind);
    }
    std::ranges::stable_sort(kinds, {}, &Kind::order);
    return kinds;
}

} // namespace

const std::vector<Kind> &all()
{
    static const std::vector<Kind> kinds = load();
    return kinds;
}

const Kind *find(const KindId &id)
{
    static const QHash<KindId, const Kind *> index = [] {
        QHash<KindId, const Kind *> result;
        for (const Kind &kind : all())
            result.insert(kind.id, &kind);
        return result;
    }();
    return index.value(id);
}

const Kind &kind(const KindId &id)
{
    const Kind *found = find(id);
    if (!found)
        qFatal("The catalog has no kind '%s'", qPrintable(id.toString()));
    return *found;
}

QList<const Kind *> placeable()
{
    QList<const Kind *> result;
    for (const Kind &kind : all()) {
        if (!kind.category.isEmpty())
            result.append(&kind);
    }
    return result;
}

QList<const Kind *> partsOf(const KindId &owner)
{
    QList<const Kind *> result;
    for (const Kind &kind : all()) {
        if (kind.owner() == owner)
            result.append(&kind);
    }
    return result;
}

} // namespace hearth::catalog
