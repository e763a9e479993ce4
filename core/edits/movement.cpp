#include "core/edits/movement.h"

#include "core/diagram/layout.h"
#include "core/edits/connections.h"

#include <QSet>

namespace hearth {

Design moveNodes(Design design, const QList<ElementId> &ids, QPoint offset)
{
    const Diagram diagram = buildShapes(design);
    return moveNodes(std::move(design), diagram, ids, offset);
}

Design moveNodes(Design design, const Diagram &diagram, const QList<ElementId> &ids, QPoint offset)
{
    const QSet<ElementId> moving = diagram.withContents(ids);
    for (const Node &node : diagram.nodes) {
        if (!moving.contains(node.id))
            continue;
        design.layout[node.id] = node.layoutEntry(offset);

        const Node *frame = moving.contains(node.frame) || node.isAnnotation()
            ? nullptr
            : diagram.frameAt(node.anchor() + offset, moving);
        // What lay in a frame without a link, perhaps after its wire was deleted, stays unlinked.
        if (!frame || frame == diagram.frameAt(node.anchor(), moving))
            continue;
        const Result<Connection> connection
            = planConnection(topologyOf(design), node.id, frame->id);
        if (connection && connection->target == frame->id && !connection->replaces)
            design = connection->apply(design);
    }
    return design;
}

Design clearOfOthers(Design design, const ElementId &card)
{
    Diagram others = buildShapes(design);
    const Node node = others.nodes.at(card);
    others.nodes.removeIf([&](const Node &other) { return other.id == card; });
    const auto isUnder = [&](const Node &other) {
        return other.isCard() && !other.hidden && other.rect.intersects(node.rect);
    };
    if (!node.isCard() || node.hidden || std::ranges::none_of(others.nodes, isUnder))
        return design;
    const QRect rect = freePlace(others, node.rect, node.frame);
    design.layout[card] = node.layoutEntry(rect.topLeft() - node.rect.topLeft());
    stretchFrames(design.layout, others, others.nodes.find(node.frame), rect);
    return design;
}

Design resizeFrame(Design design, const ElementId &id, QSize size)
{
    const Diagram diagram = buildShapes(design);
    const Node &resized = diagram.nodes.at(id);
    QRect rect(
        resized.rect.topLeft(),
        size.expandedTo(resized.isAnnotation() ? metrics::smallestNote : metrics::smallestFrame));
    for (const Node &node : diagram.nodes) {
        if (node.frame == id)
            rect |= node.rect + metrics::framePadding;
    }
    design.layout[id] = rect;
    stretchFrames(design.layout, diagram, diagram.nodes.find(resized.frame), rect);
    return design;
}

} // namespace hearth
