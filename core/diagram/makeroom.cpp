#include "core/diagram/layout.h"

namespace hearth {
namespace {

constexpr QMargins clearance(0, 0, 0, metrics::gap / 2);

/// The move that takes `rect` clear of `grown`, on the side where it was.
QPoint escape(const QRect &rect, const QRect &grown, const QRect &was, const QRect &grownWas)
{
    const QRect keepOut = grown + QMargins(metrics::gap, metrics::gap, metrics::gap, metrics::gap);
    if (was.bottom() < grownWas.top())
        return {0, keepOut.top() - rect.bottom() - 1};
    if (was.top() > grownWas.bottom())
        return {0, keepOut.bottom() + 1 - rect.top()};
    return {was.left() > grownWas.right() ? keepOut.right() + 1 - rect.left()
                                          : keepOut.left() - rect.right() - 1,
            0};
}

} // namespace

Design makeRoom(const Diagram &before, const Design &edited)
{
    return makeRoom(before, edited, buildShapes(edited));
}

Design makeRoom(const Diagram &before, const Design &edited, Diagram diagram)
{
    Design design = edited;
    const auto isPlaced = [&](const Node &node) { return design.layout.contains(node.id); };
    if (design.layout.size() != diagram.nodes.size()
        || !std::ranges::all_of(diagram.nodes, isPlaced)) {
        design = withCompleteLayout(design);
        diagram = buildShapes(design);
    }
    ElementList<Node> &nodes = diagram.nodes;

    QList<ElementId> pushers;
    for (const ElementId &id : nodes.differencesFrom(before.nodes)) {
        const Node *node = nodes.find(id);
        const Node *old = node && !node->isAnnotation() ? before.nodes.find(id) : nullptr;
        if (old && node->rect != old->rect && node->rect.contains(old->rect))
            pushers.append(id);
        // A frame that grows over a node does not become that node's frame.
        if (old && node->rect == old->rect && (!old->frame || nodes.contains(old->frame)))
            nodes.edit(id).frame = old->frame;
    }
    std::ranges::sort(pushers, {}, [&](const ElementId &id) { return nodes.indexOf(id); });
    QList<ElementId> bystanders;
    for (const Node &node : pushers.isEmpty() ? ElementList<Node>() : nodes) {
        const Node *old = node.isAnnotation() ? nullptr : before.nodes.find(node.id);
        if (old && node.rect.contains(old->rect))
            bystanders.append(node.id);
    }

    for (qsizetype budget = 8 * nodes.size(); !pushers.isEmpty() && budget > 0; --budget) {
        const Node pusher = nodes.at(pushers.takeFirst());
        const QRect pusherWas
            = before.nodes.contains(pusher.id) ? before.nodes.at(pusher.id).rect : pusher.rect;
        for (const ElementId &id : bystanders) {
            if (nodes.at(id).frame != pusher.frame
                || !nodes.at(id).rect.intersects(pusher.rect + clearance))
                continue;
            const Node node = nodes.at(id);
            const QRect was = before.nodes.at(id).rect;
            if (was.intersects(pusherWas))
                continue;
            for (const ElementId &moved : diagram.withContents({id}))
                nodes.edit(moved).rect.translate(escape(node.rect, pusher.rect, was, pusherWas));
            pushers.append(id);
        }
        if (const QRect needed = pusher.rect + metrics::framePadding; pusher.frame
            && !nodes.at(pusher.frame).collapsed && !nodes.at(pusher.frame).rect.contains(needed)) {
            nodes.edit(pusher.frame).rect |= needed;
            pushers.append(pusher.frame);
        }
    }

    for (const Node &node : nodes) {
        if (design.layout.value(node.id) != node.layoutEntry())
            design.layout.insert(node.id, node.layoutEntry());
    }
    return design;
}

} // namespace hearth
