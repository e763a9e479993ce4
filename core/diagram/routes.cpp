#include "core/diagram/routes.h"

#include "core/diagram/cardtext.h"
#include "core/diagram/detour.h"
#include "core/diagram/wiregrid.h"

namespace hearth {
namespace {

using Cell = WireGrid::Cell;

/// Joins the ends of one bundle to its root, each to the nearest place of what is there already.
class BundleRouter
{
public:
    BundleRouter(WireGrid &grid, const Diagram &diagram, const QList<Wire *> &wires)
        : m_grid(grid)
        , m_diagram(diagram)
        , m_wires(wires)
    {
        const Wire &first = *wires.first();
        const bool fansOut = !first.isArrow() && std::ranges::all_of(wires, [&](const Wire *wire) {
            return wire->from == first.from;
        });
        m_root = &diagram.nodes.at(fansOut ? first.from : first.to);
        for (const Wire *wire : wires) {
            for (const ElementId &end : {wire->from, wire->to}) {
                const Node *node = &diagram.nodes.at(end);
                if (node != m_root && !m_ends.contains(node))
                    m_ends << node;
                for (ElementId frame = node->frame; frame; frame = diagram.nodes.at(frame).frame)
                    m_own << frame;
            }
        }
        std::ranges::stable_sort(m_ends, {}, [this](const Node *node) {
            return (node->rect.center() - m_root->rect.center()).manhattanLength();
        });
    }

    /// Whether every wire has found a way, and every label room.
    bool run()
    {
        for (const Node *end : std::as_const(m_ends))
            join(*end);
        for (Wire *wire : m_wires) {
            wire->route.clear();
            wire->labelRect = m_labels.value(wire->from);
            QList<QPoint> out = m_ways.value(wire->from);
            QList<QPoint> in = m_ways.value(wire->to);
            if ((out.isEmpty() && wire->from != m_root->id)
                || (in.isEmpty() && wire->to != m_root->id))
                continue;
            while (out.size() > 1 && in.size() > 1 && out[out.size() - 2] == in[in.size() - 2]) {
                out.removeLast();
                in.removeLast();
            }
            std::ranges::reverse(in);
            wire->route = cornersOf(out + in.mid(out.isEmpty() ? 0 : 1));
        }
        return m_hasRoom;
    }

private:
    void join(const Node &end)
    {
        const QList<WireGrid::Door> doors
            = m_grid.doorsOf(end, m_diagram.isWithin(*m_root, end.id));
        WireGrid::Way way = m_grid.find(doors, {}, m_junctions, m_own);
        // Only an arrow may get a trunk of its own, since it leads to the root alone.
        if (way.cells.isEmpty() && (m_ways.isEmpty() || m_wires.first()->isArrow()))
            way = m_grid.find(doors, m_grid.doorsOf(*m_root, m_diagram.isWithin(end, m_root->id)),
                              {}, m_own);
        m_hasRoom &= !way.cells.isEmpty();
        if (way.cells.isEmpty())
            return;
        m_grid.take(way);

        QList<QPoint> points = {way.start};
        for (const Cell cell : std::as_const(way.cells))
            points << m_grid.pointOf(cell);
        if (way.end) {
            points << *way.end;
        } else {
            const QList<QPoint> trunk = m_ways.value(m_owners[way.cells.last()]);
            points += trunk.mid(trunk.indexOf(points.last()) + 1);
        }
        m_ways.insert(end.id, points);

        // Later wires join before the label, so that each passes through one.
        const qsizetype joinable = way.end && !m_wires.first()->label.isEmpty()
            ? placeLabel(end.id, way.cells)
            : way.cells.size() - 1;
        for (const Cell cell : way.cells.first(
                 std::max<qsizetype>(joinable, way.end && m_wires.first()->label.isEmpty()))) {
            m_junctions << cell;
            m_owners.insert(cell, end.id);
        }
    }

    /// As near to the arrow's head as there is room. Gives the number of cells before it.
    qsizetype placeLabel(const ElementId &end, const QList<Cell> &cells)
    {
        const QSet<Cell> own(cells.begin(), cells.end());
        QRect rect({}, sizeOfLabel(m_wires.first()->label));
        const QPoint aside(rect.width() / 2 + 3, rect.height() / 2 + 3);
        const QPoint head = m_grid.pointOf(cells.last());
        QRect best;
        int least = std::numeric_limits<int>::max();
        for (const QPoint shift : {QPoint(), QPoint(0, -aside.y()), QPoint(0, aside.y()),
                                   QPoint(aside.x(), 0), QPoint(-aside.x(), 0)}) {
            for (qsizetype i = cells.size() - 1; i >= 0 && least > 0; --i) {
                rect.moveCenter(m_grid.pointOf(cells[i]) + shift);
                const std::optional<int> hidden = rect.adjusted(-4, -4, 4, 4).contains(head)
                    ? std::nullopt
                    : m_grid.wiresUnder(rect, own);
                if (hidden && *hidden < least)
                    std::tie(best, least) = std::pair(rect, *hidden);
            }
        }
        rect.moveCenter(m_grid.pointOf(cells[cells.size() / 2]));
        best = best.isEmpty() ? rect : best;
        m_hasRoom &= least == 0;
        m_labels.insert(end, best);
        m_grid.block(best.adjusted(-4, -4, 4, 4));
        const QRect near = best.adjusted(-8, -8, 8, 8);
        return std::ranges::find_if(cells,
                                    [&](Cell cell) { return near.contains(m_grid.pointOf(cell)); })
            - cells.begin();
    }

    WireGrid &m_grid;
    const Diagram &m_diagram;
    const QList<Wire *> m_wires;
    const Node *m_root;
    QList<const Node *> m_ends;
    QSet<ElementId> m_own;
    QHash<ElementId, QList<QPoint>> m_ways; // From each end to the root, by every cell.
    QHash<ElementId, QRect> m_labels;
    bool m_hasRoom = true;
    QList<Cell> m_junctions;
    QHash<Cell, ElementId> m_owners;
};

} // namespace

Routed withRoutes(Diagram diagram)
{
    if (diagram.wires.isEmpty() || WireGrid::isTooLarge(diagram))
        return {diagram};
    QList<QList<Wire *>> bundles;
    QHash<QString, qsizetype> positions;
    for (Wire &wire : diagram.wires) {
        if (wire.bundle.isEmpty() || !positions.contains(wire.bundle)) {
            positions.insert(wire.bundle, bundles.size());
            bundles.emplace_back();
        }
        bundles[positions[wire.bundle]] << &wire;
    }
    // Short wires have the fewest possible routes, so they go first.
    std::ranges::stable_sort(bundles, {}, [&](const QList<Wire *> &wires) {
        return (diagram.nodes.at(wires.first()->from).rect.center()
                - diagram.nodes.at(wires.first()->to).rect.center())
            .manhattanLength();
    });
    // Those that found no room go first in the next round.
    constexpr qsizetype mostRetried = 200;
    for (int rounds = bundles.size() <= mostRetried ? 4 : 1; rounds > 0; --rounds) {
        WireGrid grid(diagram);
        QList<QList<Wire *>> crowded;
        QList<QList<Wire *>> others;
        for (const QList<Wire *> &wires : std::as_const(bundles))
            (BundleRouter(grid, diagram, wires).run() ? others : crowded) << wires;
        if (crowded.isEmpty())
            return {diagram};
        bundles = crowded + others;
    }
    return {diagram, true};
}

} // namespace hearth
