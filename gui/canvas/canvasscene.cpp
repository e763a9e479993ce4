#include "gui/canvas/canvasscene.h"

#include "gui/widgets.h"

#include <QSet>

namespace hearth {

void CanvasScene::showDiagram(const Diagram &diagram, const Selection &selection)
{
    m_diagram = diagram;

    std::erase_if(m_nodes, [&](const auto &entry) { return !diagram.nodes.contains(entry.first); });
    for (const Node &node : diagram.nodes) {
        if (std::unique_ptr<NodeItem> &item = m_nodes[node.id]) {
            item->setNode(node);
        } else {
            item = std::make_unique<NodeItem>(node);
            addItem(item.get());
        }
    }

    const auto previous = std::exchange(m_wires, {});
    for (const Wire &wire : diagram.wires) {
        if (wire.shown == Wire::Shown::Never)
            continue;
        std::shared_ptr<WireItem> item = previous.value(wire.link);
        if (item)
            item->setWire(wire);
        else
            item = std::make_shared<WireItem>(wire, *this);
        m_wires.insert(wire.link, item);
    }
    routeWires();
    showSelection(selection);
}

void CanvasScene::routeWires()
{
    for (const auto &item : std::as_const(m_wires)) {
        // Security groups stand in a row, where a wire from the side would seem to be a
        // neighbour's.
        const Wire &wire = item->wire();
        item->setRoute(
            routeBetween(*itemFor(wire.from), *itemFor(wire.to),
                         wire.shown == Wire::Shown::OnSelection ? Qt::Vertical : Qt::Horizontal));
    }
}

void CanvasScene::showSelection(const Selection &selection)
{
    QSet<ElementId> chosen(selection.elements.begin(), selection.elements.end());
    QSet<ElementId> unwired = chosen;
    for (const auto &item : std::as_const(m_wires)) {
        if (item->wire().shown == Wire::Shown::Always)
            unwired.remove(item->wire().resource);
    }
    // A folded resource with no wire to light up shows as its card.
    for (const ElementId &id : std::as_const(unwired))
        chosen.insert(m_diagram.nodeFor(id));

    for (const auto &[id, item] : m_nodes)
        item->set(&NodeState::selected, chosen.contains(id));
    for (const auto &item : std::as_const(m_wires)) {
        const Wire &wire = item->wire();
        const bool selected = selection.link == wire.link || chosen.contains(wire.resource);
        item->setLook(wire.shown == Wire::Shown::Always || selected || chosen.contains(wire.from)
                          || chosen.contains(wire.to),
                      selected);
    }
}

void CanvasScene::showProblems(const Diagnostics &diagnostics)
{
    QHash<ElementId, Diagnostics> byNode;
    for (const Diagnostic &diagnostic : diagnostics)
        byNode[m_diagram.nodeFor(diagnostic.subject.element)].append(diagnostic);
    for (const auto &[id, item] : m_nodes) {
        const Diagnostics own = byNode.value(id); // Errors come first.
        item->set(&NodeState::problem,
                  own.isEmpty() ? std::nullopt : std::optional(own.first().severity));
        item->setToolTip(own.isEmpty() ? QString() : widgets::toolTip(own.first().message()));
    }
}

void CanvasScene::showProgress(const QHash<ElementId, NodeProgress> &progress)
{
    for (const auto &[id, item] : m_nodes)
        item->set(&NodeState::progress,
                  progress.contains(id) ? std::optional(progress[id]) : std::nullopt);
}

void CanvasScene::showHighlights(const std::optional<QHash<ElementId, Highlight>> &highlights)
{
    for (const auto &[id, item] : m_nodes) {
        const bool lit = highlights && highlights->contains(id);
        item->set(&NodeState::highlight, lit ? std::optional(highlights->value(id)) : std::nullopt);
        item->set(&NodeState::dimmed, highlights && !lit);
    }
    for (const auto &item : std::as_const(m_wires)) {
        const std::optional<Highlight> from = itemFor(item->wire().from)->state().highlight;
        const std::optional<Highlight> to = itemFor(item->wire().to)->state().highlight;
        item->setHighlight(from && to ? std::optional(Highlight{std::min(from->tone, to->tone)})
                                      : std::nullopt,
                           highlights.has_value());
    }
}

void CanvasScene::showChanges(const QHash<ElementId, NodeChange> &changes,
                              const QList<Node> &ghosts)
{
    for (const auto &[id, item] : m_nodes)
        item->set(&NodeState::change,
                  changes.contains(id) ? std::optional(changes[id]) : std::nullopt);
    m_ghosts.clear();
    for (const Node &node : ghosts) {
        NodeItem &item = *m_ghosts.emplace_back(std::make_unique<NodeItem>(node));
        item.set(&NodeState::change, changes.value(node.id));
        item.setZValue(item.zValue() - 0.5);
        addItem(&item);
    }
}

void CanvasScene::showHover(const ElementId &node)
{
    for (const ElementId &id : {std::exchange(m_hovered, node), node}) {
        if (NodeItem *item = itemFor(id))
            item->set(&NodeState::hovered, id == node);
    }
}

void CanvasScene::preview(const QHash<ElementId, QRect> &rects)
{
    for (const auto &[id, rect] : rects.asKeyValueRange())
        itemFor(id)->setRect(rect);
    routeWires();
}

NodeItem *CanvasScene::itemFor(const ElementId &id) const
{
    const auto found = m_nodes.find(id);
    return found == m_nodes.end() ? nullptr : found->second.get();
}

const WireItem *CanvasScene::itemFor(const Link &link) const
{
    return m_wires.value(link).get();
}

CanvasScene::Hit CanvasScene::hitTest(QPoint point) const
{
    constexpr int socketReach = 12;
    using enum Hit::Part;

    Hit wireHit;
    for (const QGraphicsItem *item : items(point)) {
        if (const auto *wire = dynamic_cast<const WireItem *>(item); wire && !wireHit.wire)
            wireHit = {Wire, {}, &wire->wire()};
        const auto *node = dynamic_cast<const NodeItem *>(item);
        if (!node || itemFor(node->node().id) != node)
            continue;
        const ElementId id = node->node().id;
        const auto isNear
            = [&](QPoint socket) { return (socket - point).manhattanLength() <= socketReach; };
        if (std::ranges::any_of(node->sockets(), isNear))
            return {Socket, id};
        if (!node->rect().contains(point))
            continue;
        if (wireHit.wire)
            break;
        return {node->grip().contains(point)         ? Grip
                    : node->handle().contains(point) ? Handle
                                                     : Interior,
                id};
    }
    return wireHit;
}

QRect CanvasScene::extent() const
{
    QRect result;
    for (const Node &node : m_diagram.nodes)
        result |= node.rect;
    for (const auto &ghost : m_ghosts)
        result |= ghost->rect();
    return result;
}

} // namespace hearth
