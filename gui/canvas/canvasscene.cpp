#include "gui/canvas/canvasscene.h"

#include "gui/widgets.h"

#include <QSet>

#include <numeric>

namespace hearth {

void CanvasScene::showDiagram(const Diagram &diagram, const Selection &selection)
{
    const bool sameWires = std::exchange(m_diagram, diagram).wires.isSharedWith(diagram.wires);
    QList<QRect> disturbed;
    showNodes(diagram.nodes, disturbed);
    if (sameWires && disturbed.isEmpty() && selection == m_selection)
        return;
    showWires(disturbed);
    showSelection(selection);
}

void CanvasScene::showNodes(const ElementList<Node> &nodes, QList<QRect> &disturbed)
{
    constexpr int crowd = 200;
    m_nodes.removeIf([&](const auto &entry) {
        if (!nodes.contains(entry.key()))
            disturbed << entry.value()->rect();
        return !nodes.contains(entry.key());
    });
    for (const Node &node : nodes) {
        std::shared_ptr<NodeItem> &item = m_nodes[node.id];
        if (!item) {
            item = std::make_shared<NodeItem>(node);
            addItem(item.get());
            disturbed << node.rect;
        } else if (item->rect() != node.rect) {
            disturbed << item->rect() << node.rect;
        }
        item->setNode(node);
        item->set(&NodeState::crowded, nodes.size() > crowd);
    }
}

void CanvasScene::showWires(const QList<QRect> &disturbed)
{
    constexpr int few = 200;
    const QList<QRect> regions = disturbed.size() <= few
        ? disturbed
        : QList{std::reduce(disturbed.begin(), disturbed.end(), QRect(), std::bit_or())};

    const auto previous = std::exchange(m_wires, {});
    m_wires.reserve(previous.size());
    for (const Wire &wire : std::as_const(m_diagram.wires)) {
        if (wire.shown == Wire::Shown::Never)
            continue;
        std::shared_ptr<WireItem> item = previous.value(wire.link);
        if (!item) {
            item = std::make_shared<WireItem>();
            item->hide();
            addItem(item.get());
        }
        item->setWire(wire);
        const QRect near = item->boundingRect().toRect().adjusted(-metrics::gap, -metrics::gap,
                                                                  metrics::gap, metrics::gap);
        if (std::ranges::any_of(regions,
                                [&](const QRect &region) { return region.intersects(near); }))
            item->makeStale();
        m_wires.insert(wire.link, item);
    }
}

void CanvasScene::leadWires()
{
    for (const auto &item : std::as_const(m_wires)) {
        if (item->isStale() && item->isVisible())
            item->setPath(pathOf(item->wire(), m_diagram, m_wireStyle), m_wireStyle);
    }
}

void CanvasScene::setWireStyle(WireStyle style)
{
    m_wireStyle = style;
    for (const auto &item : std::as_const(m_wires))
        item->makeStale();
    leadWires();
}

void CanvasScene::setFocusing(bool on)
{
    m_focusing = on;
    showSelection(m_selection);
}

void CanvasScene::showSelection(const Selection &selection)
{
    m_selection = selection;
    QSet<ElementId> chosen(selection.elements.begin(), selection.elements.end());
    QSet<ElementId> unwired = chosen;
    for (const Wire &wire : std::as_const(m_diagram.wires)) {
        if (wire.shown == Wire::Shown::Always)
            unwired.remove(wire.resource);
    }
    // A folded resource with no wire to light up shows as its card.
    for (const ElementId &id : std::as_const(unwired))
        chosen.insert(m_diagram.nodeFor(id));

    for (const auto &[id, item] : m_nodes.asKeyValueRange())
        item->set(&NodeState::selected, chosen.contains(id));
    // The wires of a large selection's chips would be a tangle.
    const bool few = chosen.size() <= metrics::mostSpokes;
    for (const auto &item : std::as_const(m_wires)) {
        const Wire &wire = item->wire();
        const bool selected = selection.link == wire.link || chosen.contains(wire.resource);
        item->setLook(wire.shown == Wire::Shown::Always || selected
                          || (few && (chosen.contains(wire.from) || chosen.contains(wire.to))),
                      selected);
    }
    fadeAllBut(m_focusing ? chosen : QSet<ElementId>());
    leadWires();
}

void CanvasScene::fadeAllBut(const QSet<ElementId> &chosen)
{
    constexpr qreal faded = 0.15;
    QSet<ElementId> near = chosen;
    for (const Wire &wire : chosen.isEmpty() ? QList<Wire>() : m_diagram.wires) {
        if (chosen.contains(wire.from) || chosen.contains(wire.to)
            || chosen.contains(wire.resource))
            near << wire.from << wire.to;
    }
    const bool all
        = std::ranges::none_of(near, [this](const ElementId &id) { return m_nodes.contains(id); });
    for (const auto &[id, item] : m_nodes.asKeyValueRange())
        item->setOpacity(all || near.contains(id) ? 1 : faded);
    for (const auto &item : std::as_const(m_wires)) {
        const Wire &wire = item->wire();
        item->setOpacity(all || chosen.contains(wire.from) || chosen.contains(wire.to)
                                 || chosen.contains(wire.resource)
                             ? 1
                             : faded);
    }
}

void CanvasScene::showProblems(const Diagnostics &diagnostics)
{
    QHash<ElementId, Diagnostics> byNode;
    for (const Diagnostic &diagnostic : diagnostics)
        byNode[m_diagram.nodeFor(diagnostic.subject.element)].append(diagnostic);
    for (const auto &[id, item] : m_nodes.asKeyValueRange()) {
        const Diagnostics own = byNode.value(id); // Errors come first.
        item->set(&NodeState::problem,
                  own.isEmpty() ? std::nullopt : std::optional(own.first().severity));
        if (!own.isEmpty() || !item->toolTip().isEmpty())
            item->setToolTip(own.isEmpty() ? QString() : widgets::toolTip(own.first().message()));
    }
}

void CanvasScene::noteOverlay(Overlay overlay, bool shown)
{
    if (!std::exchange(m_overlays[size_t(overlay)], shown) && shown)
        Q_EMIT overlayBegan();
}

void CanvasScene::showProgress(const QHash<ElementId, NodeProgress> &progress)
{
    noteOverlay(Overlay::Progress, !progress.isEmpty());
    for (const auto &[id, item] : m_nodes.asKeyValueRange())
        item->set(&NodeState::progress,
                  progress.contains(id) ? std::optional(progress[id]) : std::nullopt);
}

void CanvasScene::showHighlights(Lighter lighter, const Highlights &own)
{
    if (!std::exchange(m_highlights[size_t(lighter)], own) && !own)
        return;
    const Highlights &highlights = m_highlights.back() ? m_highlights.back() : m_highlights.front();
    noteOverlay(Overlay::Highlights, highlights.has_value());
    const auto light = [&](NodeItem &item) {
        const ElementId id = item.node().id;
        const bool lit = highlights && highlights->contains(id);
        item.set(&NodeState::highlight, lit ? std::optional(highlights->value(id)) : std::nullopt);
        item.set(&NodeState::dimmed, highlights && !lit);
    };
    for (const auto &item : std::as_const(m_nodes))
        light(*item);
    for (const auto &ghost : m_ghosts)
        light(*ghost);
    for (const auto &item : std::as_const(m_wires)) {
        const std::optional<Highlight> from = itemFor(item->wire().from)->state().highlight;
        const std::optional<Highlight> to = itemFor(item->wire().to)->state().highlight;
        std::optional<Highlight> lit
            = from && to ? std::optional(Highlight{std::min(from->tone, to->tone)}) : std::nullopt;
        // In a walk-through, a wire that is a resource has a turn of its own.
        if (const ElementId resource = item->wire().resource; resource && m_highlights.back())
            lit = highlights->contains(resource) ? std::optional(highlights->value(resource))
                                                 : std::nullopt;
        item->setHighlight(lit, highlights.has_value());
    }
}

void CanvasScene::showChanges(const QHash<ElementId, NodeChange> &changes,
                              const QList<Node> &ghosts)
{
    for (const auto &[id, item] : m_nodes.asKeyValueRange())
        item->set(&NodeState::change,
                  changes.contains(id) ? std::optional(changes[id]) : std::nullopt);
    noteOverlay(Overlay::Changes, !changes.isEmpty());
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
    for (const auto &[id, rect] : rects.asKeyValueRange()) {
        m_diagram.nodes.edit(id).rect = rect;
        itemFor(id)->setNode(m_diagram.nodes.at(id));
    }
    for (const auto &item : std::as_const(m_wires)) {
        if (rects.contains(item->wire().from) || rects.contains(item->wire().to))
            item->makeStale();
    }
    leadWires();
}

NodeItem *CanvasScene::itemFor(const ElementId &id) const
{
    return m_nodes.value(id).get();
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
        if (wireHit.wire && !node->node().isCard())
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
    QRect result = m_diagram.extent();
    for (const auto &ghost : m_ghosts)
        result |= ghost->rect();
    return result;
}

} // namespace hearth
