#include "core/edits/patterns.h"

#include "core/diagram/layout.h"
#include "core/model/designfile.h"

#include <QDir>

namespace hearth {

const QMap<QString, Design> &patterns()
{
    static const QMap<QString, Design> all = [] {
        QMap<QString, Design> designs;
        for (const QFileInfo &file : QDir(":/patterns").entryInfoList())
            designs.insert(file.baseName(), loadDesign(file.filePath())->design);
        return designs;
    }();
    return all;
}

Pasted addPattern(const Design &design, const QString &pattern, QPoint centre)
{
    Design source = withCompleteLayout(patterns()[pattern]);
    QList<ElementId> nodes = buildShapes(source).nodes.ids();
    if (const Resource *own = design.resourcesOf(kinds::externalNetwork).value(0)) {
        // A copy's links find what has the same address.
        const ElementId outside = source.resourcesOf(kinds::externalNetwork).first()->id;
        source.resources.edit(outside).name = own->name;
        nodes.removeAll(outside);
    }
    return paste(design, copyNodes(source, nodes), centre);
}

} // namespace hearth
