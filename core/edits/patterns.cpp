#include "core/edits/patterns.h"

#include "core/diagram/layout.h"
#include "core/edits/balanceroutputs.h"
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
        // Pasting resolves links by name, so the pattern's network takes the name of the design's.
        const ElementId outside = source.resourcesOf(kinds::externalNetwork).first()->id;
        source.resources.edit(outside).name = own->name;
        nodes.removeAll(outside);
    }
    Pasted pasted = paste(design, copyNodes(source, nodes), centre);
    for (const ElementId &id : pasted.design.resources.ids()) {
        if (!design.resources.contains(id))
            pasted.design = withBalancerOutput(std::move(pasted.design), id);
    }
    return pasted;
}

} // namespace hearth
