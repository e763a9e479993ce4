#include "core/diagram/placement.h"

namespace hearth {

QPoint suggestedPlace(const Diagram &diagram, const Kind &kind, const ElementId &selected,
                      const QRect &visible)
{
    QRect frames;
    for (const Node &node : diagram.nodes) {
        if (node.isFrame() && node.rect.intersects(visible))
            frames |= node.rect;
    }
    if (frames.isEmpty() || kind.role == Role::Area)
        return visible.center();

    const int middle = catalog::kind(kinds::network).column;
    const int columnWidth = metrics::card.width() + 3 * metrics::gap;
    const int firstRow
        = frames.top() + 2 * metrics::framePadding.top() + metrics::card.height() / 2;
    if (kind.column < middle)
        return {frames.left() - (middle - kind.column) * columnWidth + metrics::card.width() / 2,
                firstRow};
    if (kind.column > middle)
        return {frames.right() + columnWidth - metrics::card.width() / 2, firstRow};
    if (kind.role == Role::Chip || kind.role == Role::Note)
        return {frames.left() + metrics::card.width() / 2,
                frames.bottom() + metrics::card.height()};

    const Node *node = diagram.nodes.find(selected);
    const Node *frame = node && !node->isFrame() ? diagram.nodes.find(node->frame) : node;
    if (!frame)
        frame = diagram.frameAt(frames.center());
    return frame
        ? QPoint(frame->rect.center().x(), frame->rect.top() + metrics::framePadding.top() + 1)
        : visible.center();
}

} // namespace hearth
