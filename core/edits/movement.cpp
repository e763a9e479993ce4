#include "core/edits/movement.h"

#include "core/diagram/layout.h"
#include "core/edits/connections.h"

#include <QSet>

namespace hearth {

Design moveNodes(Design design, const QList<ElementId> &ids, QPoint offset)
{
    const Diagram diagram = fold(design);
    const QSet<ElementId> moving = diagram.withContents(ids);
    for (const Node &node : diagram.nodes) {
        if (!moving.contains(node.id))
            continue;
        design.layout[node.id] = layoutEntry(node.kind, node.rect.translated(offset));

        const Node *frame = moving.contains(node.frame)
            ? nullptr
            : diagram.frameAt(node.anchor() + offset, moving);
        // What lay in a frame without a link, perhaps after its wire was deleted, stays unlinked.
        if (!frame || frame == diagram.frameAt(node.anchor(), moving))
            continue;
        const Result<Connection> connection = planConnection(Topology(design), node.id, frame->id);
        if (connection && connection->target == frame->id && !connection->replaces)
            design = connection->apply(design);
    }
    return design;
}

Design resizeFrame(Design design, const ElementId &id, QSize size)
{
    const Diagram diagram = fold(design);
    QRect rect(diagram.nodes.at(id).rect.topLeft(), size.expandedTo(metrics::smallestFrame));
    for (const Node &node : diagram.nodes) {
        if (node.frame == id)
            rect |= node.rect + metrics::framePadding;
    }
    design.layout[id] = rect;
    stretchFrames(design.layout, diagram, diagram.nodes.find(diagram.nodes.at(id).frame), rect);
    return design;
}

} // namespace hearth
