#include "core/diagram/diagram.h"
#include "core/diagram/cardtext.h"

namespace hearth {

QPoint Node::anchor() const
{
    return isFrame() ? rect.center() : QRect(rect.topLeft(), metrics::card).center();
}

std::array<QPoint, 2> Node::sockets() const
{
    const int y = rect.y() + (isFrame() ? rect.height() : metrics::card.height()) / 2;
    return {QPoint(rect.x(), y), QPoint(rect.x() + rect.width(), y)};
}

QList<QRect> Node::headingRects() const
{
    if (!isFrame())
        return {};
    constexpr int height = 24;
    const int left = estimatedNameWidth(name) + 32;
    const int right = estimatedTextWidth(summary) + estimatedTagsWidth(*this);
    return {QRect(rect.x() + 10, rect.y() + 9, left, height),
            QRect(rect.right() - 12 - right, rect.y() + 9, right, height)};
}

QRect Node::layoutEntry(QPoint offset) const
{
    return {rect.topLeft() + offset, collapsed.value_or(isCard() ? QSize(0, 0) : rect.size())};
}

QSet<ElementId> Diagram::withContents(const QList<ElementId> &ids) const
{
    QSet<ElementId> chosen(ids.begin(), ids.end());
    for (const ElementId &id : ids) {
        const Node *holder = nodes.find(id);
        if (!holder || (holder->role != Role::Area && !holder->isFrame()))
            continue;
        for (const Node &node : nodes) {
            if ((holder->role == Role::Area || node.isAnnotation()) && !node.hidden
                && holder->rect.contains(node.rect))
                chosen.insert(node.id);
        }
    }

    QSet<ElementId> result;
    for (const Node &node : nodes) {
        const Node *around = &node;
        while (around && !chosen.contains(around->id))
            around = nodes.find(around->frame);
        if (around)
            result.insert(node.id);
    }
    return result;
}

const Node *Diagram::cardAt(QPoint point, const QSet<ElementId> &ignored) const
{
    const auto found = std::ranges::find_if(nodes, [&](const Node &node) {
        return node.rect.contains(point) && node.isCard() && !node.hidden
            && !ignored.contains(node.id);
    });
    return found == nodes.end() ? nullptr : &*found;
}

const Node *Diagram::frameAt(QPoint point, const QSet<ElementId> &ignored) const
{
    const Node *innermost = nullptr;
    for (const Node &node : nodes) {
        if (node.rect.contains(point) && node.isFrame() && !node.hidden
            && !ignored.contains(node.id) && (!innermost || node.depth >= innermost->depth))
            innermost = &node;
    }
    return innermost;
}

bool Diagram::isWithin(const Node &node, const ElementId &frame) const
{
    return node.id == frame || (node.frame && isWithin(nodes.at(node.frame), frame));
}

const Node *Diagram::nextFrom(const Node &from, QPoint direction) const
{
    // A frame's position is that of its heading.
    const auto placeOf = [](const Node &node) { return node.rect.topLeft(); };
    const Node *best = nullptr;
    int lowest = std::numeric_limits<int>::max();
    for (const Node &node : nodes) {
        const QPoint step = placeOf(node) - placeOf(from);
        const int ahead = QPoint::dotProduct(step, direction);
        const int cost = ahead + 2 * (step.manhattanLength() - ahead);
        if (ahead > 0 && cost < lowest) {
            best = &node;
            lowest = cost;
        }
    }
    return best;
}

QRect Diagram::extent() const
{
    QRect result;
    for (const Node &node : nodes)
        result |= node.hidden ? QRect() : node.rect;
    return result;
}

QRect Diagram::extentOf(const QList<ElementId> &ids) const
{
    QRect result;
    for (const ElementId &id : ids)
        result |= nodes.at(id).rect;
    return result;
}

Diagram withoutHidden(const Diagram &diagram)
{
    if (std::ranges::none_of(diagram.nodes, &Node::hidden))
        return diagram;

    const auto shownFor = [&](ElementId id) {
        while (diagram.nodes.at(id).hidden)
            id = diagram.nodes.at(id).frame;
        return id;
    };
    Diagram result;
    result.nodes = diagram.nodes;
    result.nodes.removeIf([&](const Node &node) { return node.hidden; });
    for (const Node &node : diagram.nodes) {
        if (node.hidden)
            result.hosts.insert(node.id, shownFor(node.id));
    }
    for (const auto &[resource, host] : diagram.hosts.asKeyValueRange())
        result.hosts.insert(resource, shownFor(host));

    QSet<std::pair<ElementId, ElementId>> joined;
    for (Wire wire : diagram.wires) {
        const std::pair ends(shownFor(wire.from), shownFor(wire.to));
        const bool handedOn = ends != std::pair(wire.from, wire.to);
        if (handedOn && (ends.first == ends.second || joined.contains(ends)))
            continue;
        joined.insert(ends);
        std::tie(wire.from, wire.to) = ends;
        result.wires.append(wire);
    }
    return result;
}

} // namespace hearth
