#include "core/diagram/nesting.h"

#include "core/text/tr.h"

namespace hearth {

Diagram placedBy(const Layout &layout, Diagram diagram, qsizetype linkWires)
{
    ElementList<Node> &nodes = diagram.nodes;
    diagram.nodes.editEach([&](Node &node) {
        const QRect given = layout.value(node.id);
        if (node.role == Role::Frame || node.isAnnotation())
            node.rect.setSize(given.size().expandedTo(
                node.isAnnotation() ? metrics::smallestNote : metrics::smallestFrame));
        node.rect.moveTopLeft(given.topLeft());
        if (node.collapsed)
            node.collapsed = node.rect.size();
    });
    for (Wire &wire : std::span(diagram.wires).first(size_t(linkWires))) {
        const Node &frame = nodes.at(wire.to);
        const Node &node = nodes.at(wire.from);
        if (frame.role != Role::Frame || node.frame || !layout.contains(node.id)
            || !layout.contains(frame.id))
            continue;
        // A frame that has just been opened may reach far out of the one around it.
        if (frame.rect.contains(node.anchor())
            || frame.rect.contains(QRect(node.rect.topLeft(), metrics::card))) {
            nodes.edit(wire.from).frame = wire.to;
            wire.shown = Wire::Shown::Never;
        }
    }

    int deepest = 0;
    QHash<ElementId, int> inside;
    nodes.editEach([&](Node &node) {
        for (const Node *around = nodes.find(node.frame); around;
             around = nodes.find(around->frame)) {
            deepest = std::max(deepest, ++node.depth);
            node.hidden |= around->collapsed.has_value();
            if (around->collapsed && node.role != Role::Frame)
                ++inside[around->id];
        }
    });
    for (int depth = deepest; depth >= 0; --depth) {
        nodes.editEach([&](Node &node) {
            if (node.depth != depth)
                return;
            if (node.collapsed) {
                node.collapsed = node.rect.size();
                node.rect.setSize(metrics::card);
                node.summary
                    = Tr::tr("%1 · %2 inside").arg(node.summary).arg(inside.value(node.id));
            }
            if (node.frame)
                nodes.edit(node.frame).rect |= node.rect + metrics::framePadding;
        });
    }
    nodes.editEach([&](Node &node) {
        if (const Node *frame
            = node.role == Role::Area ? diagram.frameAt(node.rect.topLeft()) : nullptr)
            node.depth = frame->depth + 1;
    });
    return diagram;
}

} // namespace hearth
