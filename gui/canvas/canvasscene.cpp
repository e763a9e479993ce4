#include "gui/canvas/canvasscene.h"

#include "gui/widgets.h"

#include <QSet>

#include <numeric>

namespace hearth {

void CanvasScene::showDiagram(const Diagram &diagram, const Selection &selection)
{
    const Diagram before = std::exchange(m_diagram, diagram);
    markWiresNear(updateNodes(before.nodes));
    updateWires(before.wires);
    showSelection(selection);
}

QList<QRect> CanvasScene::updateNodes(const ElementList<Node> &before)
{
    constexpr int crowd = 200;
    const ElementList<Node> &nodes = m_diagram.nodes;
    const bool crowded = nodes.size() > crowd;
    if (crowded != (before.size() > crowd)) {
        for (const auto &item : std::as_const(m_nodes))
            item->set(&NodeState::crowded, crowded);
    }

    // Of two items in one layer, the later lies on top.
    QList<ElementId> changed = nodes.differencesFrom(before).values();
    std::ranges::sort(changed, {}, [&](const ElementId &id) { return nodes.indexOf(id); });
    QList<QRect> disturbed;
    for (const ElementId &id : std::as_const(changed)) {
        const Node *node = nodes.find(id);
        if (!node) {
            disturbed << m_nodes.take(id)->rect();
        } else if (NodeItem *item = itemFor(id)) {
            if (item->rect() != node->rect)
                disturbed << item->rect() << node->rect;
            item->setNode(*node);
        } else {
            item = m_nodes.insert(id, std::make_shared<NodeItem>(*node))->get();
            item->set(&NodeState::crowded, crowded);
            addItem(item);
            disturbed << node->rect;
        }
    }
    return disturbed;
}

void CanvasScene::updateWires(const QList<Wire> &before)
{
    const QList<Wire> &wires = m_diagram.wires;
    QSet<Link> changed;
    qsizetype next = 0;
    for (const Wire &old : before) {
        // An edit inserts few wires in one place, so a short look ahead finds the next kept one.
        constexpr qsizetype farthest = 16;
        const std::span ahead = std::span(wires).subspan(
            size_t(next), size_t(std::min(farthest, wires.size() - next)));
        const auto same = std::ranges::find(ahead, old);
        if (same == ahead.end()) {
            changed.insert(old.link);
            continue;
        }
        for (const Wire &inserted : std::span(ahead.begin(), same))
            changed.insert(inserted.link);
        next += same - ahead.begin() + 1;
    }
    for (const Wire &appended : std::span(wires).subspan(size_t(next)))
        changed.insert(appended.link);
    if (changed.isEmpty())
        return;

    QSet<Link> gone = changed;
    for (const Wire &wire : wires) {
        if (wire.shown == Wire::Shown::Never || !changed.contains(wire.link))
            continue;
        gone.remove(wire.link);
        std::shared_ptr<WireItem> &item = m_wires[wire.link];
        if (!item) {
            item = std::make_shared<WireItem>();
            item->hide();
            addItem(item.get());
        }
        item->setWire(wire);
        styleWire(*item);
    }
    for (const Link &link : std::as_const(gone))
        m_visibleWires.remove(m_wires.take(link).get());
}

void CanvasScene::markWiresNear(const QList<QRect> &disturbed)
{
    if (disturbed.isEmpty())
        return;
    constexpr int few = 200;
    const QList<QRect> regions = disturbed.size() <= few
        ? disturbed
        : QList{std::reduce(disturbed.begin(), disturbed.end(), QRect(), std::bit_or())};
    for (WireItem *item : std::as_const(m_visibleWires)) {
        const QRect near = item->boundingRect().toRect().adjusted(-metrics::gap, -metrics::gap,
                                                                  metrics::gap, metrics::gap);
        if (std::ranges::any_of(regions,
                                [&](const QRect &region) { return region.intersects(near); }))
            item->makeStale();
    }
}

void CanvasScene::styleWire(WireItem &item)
{
    const Wire &wire = item.wire();
    const bool selected = m_selection.link == wire.link || m_chosen.contains(wire.resource);
    // The wires of a large selection's chips would be a tangle.
    const bool shown = wire.shown == Wire::Shown::Always || selected
        || (m_chosen.size() <= metrics::mostSpokes
            && (m_chosen.contains(wire.from) || m_chosen.contains(wire.to)));
    item.setLook(shown, selected);
    if (shown)
        m_visibleWires.insert(&item);
    else if (m_visibleWires.remove(&item))
        item.makeStale();
}

void CanvasScene::leadWires()
{
    for (WireItem *item : std::as_const(m_visibleWires)) {
        if (item->isStale())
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
    const std::optional<Link> formerLink = m_selection.link;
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

    const QSet<ElementId> concerned = std::exchange(m_chosen, chosen) + chosen;
    for (const ElementId &id : concerned) {
        if (NodeItem *item = itemFor(id))
            item->set(&NodeState::selected, chosen.contains(id));
    }
    for (const Wire &wire : std::as_const(m_diagram.wires)) {
        if (wire.shown != Wire::Shown::Never
            && (concerned.contains(wire.from) || concerned.contains(wire.to)
                || concerned.contains(wire.resource) || wire.link == formerLink
                || wire.link == selection.link))
            styleWire(*m_wires.value(wire.link));
    }
    if (std::exchange(m_isFaded, m_focusing) || m_focusing)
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
    if (progress.isEmpty() && !m_overlays[size_t(Overlay::Progress)])
        return;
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

QRect CanvasScene::extentOfSelection() const
{
    QRect result;
    for (const ElementId &id : m_chosen) {
        if (const NodeItem *item = itemFor(id))
            result |= item->rect();
    }
    return result;
}

QRect CanvasScene::extent() const
{
    QRect result = m_diagram.extent();
    for (const auto &ghost : m_ghosts)
        result |= ghost->rect();
    return result;
}

} // namespace hearth
