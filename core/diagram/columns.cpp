#include "core/diagram/columns.h"

#include "core/diagram/dot.h"

#include <cmath>
#include <numeric>

namespace hearth::arranging {
namespace {

/// Each once, with both ends among the nodes.
QList<const Wire *> wiresAmong(const Board &board, const QList<ElementId> &ids)
{
    const QSet<ElementId> all(ids.begin(), ids.end());
    QList<const Wire *> wires;
    for (const ElementId &id : ids) {
        for (const Wire *wire : board.wiresOf(id)) {
            if (board.outermost(wire->from) == id && all.contains(board.outermost(wire->to)))
                wires.append(wire);
        }
    }
    return wires;
}

QList<QPoint> centresOf(Board &board, const QList<ElementId> &ids, const QList<const Wire *> &wires)
{
    QHash<ElementId, int> positions;
    QList<QSize> sizes;
    for (const ElementId &id : ids) {
        positions.insert(id, int(sizes.size()));
        sizes.append(board.rect(id).size());
    }
    QList<std::pair<int, int>> edges;
    for (const Wire *wire : wires) {
        ElementId left = board.outermost(wire->from);
        ElementId right = board.outermost(wire->to);
        if (board.kindOf(left).column > board.kindOf(right).column)
            std::swap(left, right);
        edges.append({positions[left], positions[right]});
    }
    return ids.size() > 1 ? runDot(sizes, edges) : QList<QPoint>(ids.size());
}

/// dot sees a frame as one box. Moves each loose card level with the things inside frames that it
/// is wired to, and then the cards that are wired to those.
void levelCards(Board &board, const QList<const Wire *> &wires)
{
    const ElementList<Node> &nodes = board.diagram().nodes;
    QSet<ElementId> levelled;
    const auto isFixed = [&](const ElementId &id) {
        return levelled.contains(id) || nodes.at(board.outermost(id)).isFrame();
    };
    for (int round = 0; round < 2; ++round) {
        QHash<ElementId, QList<int>> pulls;
        for (const Wire *wire : wires) {
            for (const auto &[end, other] :
                 {std::pair(wire->from, wire->to), std::pair(wire->to, wire->from)}) {
                const ElementId card = board.outermost(end);
                if (isFixed(card) || !isFixed(other))
                    continue;
                ElementId shown = other;
                while (nodes.at(shown).hidden)
                    shown = nodes.at(shown).frame;
                const QRect rect = board.absoluteRect(shown);
                pulls[card] << (nodes.at(shown).isFrame() ? rect.bottom() - metrics::card.height()
                                                          : rect.top());
            }
        }
        for (const auto &[card, tops] : pulls.asKeyValueRange()) {
            board.rect(card).moveTop(
                int(std::reduce(tops.begin(), tops.end(), 0.0) / double(tops.size())));
            levelled.insert(card);
        }
    }
}

} // namespace

/// Keeps dot's columns and their order, and wraps those that would make a ribbon.
Block inColumns(Board &board, const QList<ElementId> &ids, double shape)
{
    const QList<const Wire *> wires = wiresAmong(board, ids);
    const QList<QPoint> centres = centresOf(board, ids, wires);
    for (qsizetype i = 0; i < ids.size(); ++i)
        board.rect(ids[i]).moveCenter(centres[i]);
    levelCards(board, wires);

    std::map<int, std::multimap<int, ElementId>> columns;
    double area = 0;
    int tallest = 1200;
    QRect extent;
    for (qsizetype i = 0; i < ids.size(); ++i) {
        const QRect rect = board.rect(ids[i]);
        area += double(rect.width() + columnGap) * (rect.height() + metrics::gap);
        tallest = std::max(tallest, rect.height());
        extent |= rect;
        // The internet has a column to itself.
        columns[board.kindOf(ids[i]).existing ? std::numeric_limits<int>::min() : centres[i].x()]
            .emplace(rect.y(), ids[i]);
    }

    tallest = std::max(tallest, int(std::sqrt(1.5 * area / shape)));
    const bool wrap = extent.height() > tallest;
    QRect used(0, 0, 0, 0);
    for (const auto &[x, column] : columns) {
        QPoint next(used.isEmpty() ? 0 : used.width() + columnGap, 0);
        for (const auto &[y, id] : column) {
            QRect &rect = board.rect(id);
            if (wrap && next.y() > 0 && next.y() + rect.height() > tallest)
                next = {used.width() + metrics::gap, 0};
            rect.moveTo(next.x(), wrap ? next.y() : std::max(next.y(), rect.y() - extent.y()));
            next.setY(rect.y() + rect.height() + metrics::gap);
            used.setSize(
                used.size().expandedTo({rect.x() + rect.width(), rect.y() + rect.height()}));
        }
    }
    return {ids, used.size()};
}

} // namespace hearth::arranging
