#include "core/edits/alignment.h"

#include "core/diagram/layout.h"

namespace hearth {
namespace {

/// The nodes that are not inside another of them.
QList<ElementId> outermostOf(const Diagram &diagram, QList<ElementId> ids)
{
    const QSet<ElementId> all = diagram.withContents(ids);
    ids.removeIf([&](const ElementId &id) { return all.contains(diagram.nodes.at(id).frame); });
    return ids;
}

Design shifted(Design design, Diagram diagram, const QHash<ElementId, QPoint> &offsets)
{
    diagram.nodes.editEach([&](Node &node) {
        const Node *carrier = &node;
        while (carrier && !offsets.contains(carrier->id))
            carrier = diagram.nodes.find(carrier->frame);
        if (carrier)
            node.rect.translate(offsets[carrier->id]);
    });
    for (const ElementId &id : offsets.keys()) {
        for (const Node *node = diagram.nodes.find(id); node->frame;
             node = diagram.nodes.find(node->frame))
            diagram.nodes.edit(node->frame).rect |= node->rect + metrics::framePadding;
    }
    for (const Node &node : diagram.nodes)
        design.layout.insert(node.id, node.layoutEntry());
    return design;
}

QPoint offsetTo(const QRect &extent, const QRect &rect, Qt::AlignmentFlag line)
{
    switch (line) {
    case Qt::AlignLeft: return {extent.left() - rect.left(), 0};
    case Qt::AlignRight: return {extent.right() - rect.right(), 0};
    case Qt::AlignHCenter: return {extent.center().x() - rect.center().x(), 0};
    case Qt::AlignTop: return {0, extent.top() - rect.top()};
    case Qt::AlignBottom: return {0, extent.bottom() - rect.bottom()};
    default: return {0, extent.center().y() - rect.center().y()};
    }
}

} // namespace

Design alignNodes(Design design, const QList<ElementId> &ids, Qt::AlignmentFlag line)
{
    const Diagram diagram = buildShapes(design);
    const QList<ElementId> moving = outermostOf(diagram, ids);
    const QRect extent = diagram.extentOf(moving);
    QHash<ElementId, QPoint> offsets;
    for (const ElementId &id : moving)
        offsets.insert(id, offsetTo(extent, diagram.nodes.at(id).rect, line));
    return shifted(std::move(design), diagram, offsets);
}

Design distributeNodes(Design design, const QList<ElementId> &ids, Qt::Orientation axis)
{
    const Diagram diagram = buildShapes(design);
    QList<ElementId> moving = outermostOf(diagram, ids);
    if (moving.size() < 2)
        return design;

    const QPoint unit = axis == Qt::Horizontal ? QPoint(1, 0) : QPoint(0, 1);
    const auto startOf = [&](const ElementId &id) {
        return QPoint::dotProduct(diagram.nodes.at(id).rect.topLeft(), unit);
    };
    const auto lengthOf = [&](const QRect &rect) {
        return QPoint::dotProduct({rect.width(), rect.height()}, unit);
    };
    std::ranges::stable_sort(moving, {}, startOf);
    int spare = lengthOf(diagram.extentOf(moving));
    for (const ElementId &id : std::as_const(moving))
        spare -= lengthOf(diagram.nodes.at(id).rect);
    const int gap = std::max(metrics::gap, spare / int(moving.size() - 1));

    QHash<ElementId, QPoint> offsets;
    int next = startOf(moving.first());
    for (const ElementId &id : std::as_const(moving)) {
        offsets.insert(id, unit * (next - startOf(id)));
        next += lengthOf(diagram.nodes.at(id).rect) + gap;
    }
    return shifted(std::move(design), diagram, offsets);
}

} // namespace hearth
