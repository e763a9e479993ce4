#include "core/diagram/layout.h"

namespace hearth {

QRect layoutEntry(const KindId &kind, const QRect &rect)
{
    return Node{.id = {}, .kind = kind, .name = {}, .rect = rect, .role = catalog::kind(kind).role}
        .layoutEntry();
}

QRect freePlace(const Diagram &diagram, QRect wish, const ElementId &frame)
{
    QList<QRect> taken;
    for (const Node &node : diagram.nodes) {
        if (node.frame == frame && node.id != frame && node.role != Role::Area)
            taken.append(node.rect);
    }
    std::ranges::sort(taken, {}, &QRect::top);
    for (const QRect &rect : taken) {
        if (rect.intersects(wish))
            wish.moveTop(rect.y() + rect.height() + metrics::gap);
    }
    return wish;
}

void stretchFrames(Layout &layout, const Diagram &diagram, const Node *frame, QRect rect)
{
    for (; frame; frame = diagram.nodes.find(frame->frame))
        rect = layout[frame->id] = frame->layoutEntry() | (rect + metrics::framePadding);
}

Design withCompleteLayout(Design design)
{
    if (design.layout.isEmpty())
        return arrange(std::move(design));

    const Diagram diagram = buildShapes(design);
    Layout layout;
    QRect extent;
    for (const Node &node : diagram.nodes) {
        if (design.layout.contains(node.id)) {
            layout.insert(node.id, node.layoutEntry());
            extent |= node.hidden ? QRect() : node.rect;
        }
    }
    QPoint next(extent.x() + extent.width() + 2 * metrics::gap, extent.y());
    for (const Node &node : diagram.nodes) {
        if (!layout.contains(node.id)) {
            layout.insert(node.id, node.layoutEntry(next - node.rect.topLeft()));
            next.ry() += node.rect.height() + metrics::gap;
        }
    }
    if (layout != design.layout)
        design.layout = layout;
    return design;
}

} // namespace hearth
