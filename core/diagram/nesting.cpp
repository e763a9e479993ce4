#include "core/diagram/nesting.h"

#include "core/text/tr.h"

namespace hearth {
namespace {

/// What placing decides about one node.
struct NodePlace {
    QRect rect;
    Role role;
    bool isGiven; ///< The layout has it.
    std::optional<QSize> collapsed;
    NodePlace *frame = nullptr;
    ElementId frameId = {};
    int depth = 0;
    bool hidden = false;
    int inside = 0; ///< How many cards a collapsed frame hides.

    QPoint anchor() const
    {
        return role == Role::Frame && !collapsed ? rect.center()
                                                 : QRect(rect.topLeft(), metrics::card).center();
    }
};

NodePlace placeIn(const Layout &layout, const Node &node)
{
    const auto entry = layout.constFind(node.id);
    const QRect given = entry == layout.cend() ? QRect() : *entry;
    const QSize size = node.isAnnotation() ? given.size().expandedTo(metrics::smallestNote)
        : node.role == Role::Frame         ? given.size().expandedTo(metrics::smallestFrame)
                                           : node.rect.size();
    return {{given.topLeft(), size}, node.role, entry != layout.cend(), node.collapsed};
}

void findFrames(std::vector<NodePlace> &places, const ElementList<Node> &nodes,
                std::span<Wire> wires)
{
    for (Wire &wire : wires) {
        NodePlace &frame = places[size_t(nodes.indexOf(wire.to))];
        if (frame.role != Role::Frame || !frame.isGiven)
            continue;
        NodePlace &node = places[size_t(nodes.indexOf(wire.from))];
        // A frame that has just been opened may reach far out of the one around it.
        if (node.isGiven && !node.frame
            && (frame.rect.contains(node.anchor())
                || frame.rect.contains(QRect(node.rect.topLeft(), metrics::card)))) {
            node.frame = &frame;
            node.frameId = wire.to;
            wire.shown = Wire::Shown::Never;
        }
    }
}

void fitFrames(std::vector<NodePlace> &places)
{
    int deepest = 0;
    for (NodePlace &node : places) {
        for (NodePlace *around = node.frame; around; around = around->frame) {
            deepest = std::max(deepest, ++node.depth);
            node.hidden |= around->collapsed.has_value();
            if (around->collapsed && node.role != Role::Frame)
                ++around->inside;
        }
    }
    for (int depth = deepest; depth >= 0; --depth) {
        for (NodePlace &node : places) {
            if (node.depth != depth)
                continue;
            if (node.collapsed) {
                node.collapsed = node.rect.size();
                node.rect.setSize(metrics::card);
            }
            if (node.frame)
                node.frame->rect |= node.rect + metrics::framePadding;
        }
    }
}

} // namespace

Diagram placedBy(const Layout &layout, Diagram diagram, qsizetype linkWires,
                 const EarlierNodes &earlier)
{
    const ElementList<Node> unplaced = diagram.nodes;
    std::vector<NodePlace> places;
    places.reserve(size_t(unplaced.size()));
    for (const Node &node : unplaced)
        places.push_back(placeIn(layout, node));
    findFrames(places, unplaced, std::span(diagram.wires).first(size_t(linkWires)));
    fitFrames(places);

    QList<ElementId> areas;
    for (qsizetype i = 0; const NodePlace &place : places) {
        const Node &given = unplaced[i++];
        const auto placement = std::tie(place.rect, place.frameId, place.depth, place.hidden);
        if (place.role == Role::Area)
            areas << given.id;
        if (const qsizetype was = earlier.unplaced.indexOf(given.id);
            was >= 0 && &earlier.unplaced[was] == &given && !place.collapsed) {
            if (const Node &old = earlier.placed[was];
                std::tie(old.rect, old.frame, old.depth, old.hidden) == placement) {
                diagram.nodes.share(earlier.placed, was);
                continue;
            }
        }
        Node &node = diagram.nodes.edit(given.id);
        std::tie(node.rect, node.frame, node.depth, node.hidden) = placement;
        node.collapsed = place.collapsed;
        if (node.collapsed)
            node.summary = Tr::tr("%1 · %2 inside").arg(node.summary).arg(place.inside);
    }
    for (const ElementId &id : std::as_const(areas)) {
        if (const Node *frame = diagram.frameAt(diagram.nodes.at(id).rect.topLeft())) {
            const int depth = frame->depth + 1;
            diagram.nodes.edit(id).depth = depth;
        }
    }
    return diagram;
}

} // namespace hearth
