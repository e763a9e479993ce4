#pragma once

#include "core/diagram/diagram.h"

#include <vector>

namespace hearth {

/// A grid over a diagram that records nodes, labels and earlier wires, and finds paths by A*.
class WireGrid
{
public:
    static constexpr int pitch = 12;
    using Cell = int;

    /// Where a way may start or end: beside a node's edge.
    struct Door {
        Cell cell;
        QPoint edge;
        int cost;
    };

    struct Way {
        QList<Cell> cells; ///< Empty if none was found.
        QPoint start = {};
        std::optional<QPoint> end = {}; ///< Nothing if it ends at a junction.
    };

    explicit WireGrid(const Diagram &diagram);
    static bool isTooLarge(const Diagram &diagram);

    QPoint pointOf(Cell cell) const
    {
        return m_origin + QPoint(cell % m_columns, cell / m_columns) * pitch;
    }
    /// Those around a node or, for a frame that holds the other end, inside it.
    QList<Door> doorsOf(const Node &node, bool inside) const;
    /// The cheapest way from a door to another, or to one of the junctions. It keeps out of frames
    /// that are not `own`, as far as it can.
    Way find(const QList<Door> &starts, const QList<Door> &ends, const QList<Cell> &junctions,
             const QSet<ElementId> &own);
    void take(const Way &way);

    /// How much a label at `rect` would cover of wires other than `own`; nothing if it would cover
    /// a node.
    std::optional<int> wiresUnder(const QRect &rect, const QSet<Cell> &own) const;
    void block(const QRect &rect);

private:
    struct Ground {
        bool blocked = false;
        std::array<bool, 2> wires = {}; ///< Across, and down.
        std::array<bool, 2> borders = {};
        int frame = -1; ///< The innermost.
    };
    struct Visit {
        int search = 0;
        int cost = 0;
        int previous = -1;
    };

    QList<Cell> cellsIn(const QRect &rect) const;
    int costOf(Cell cell, int axis, const QSet<ElementId> &own) const;
    int axisOf(const Door &door) const { return int(door.edge.x() == pointOf(door.cell).x()); }

    QPoint m_origin;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<Ground> m_ground;
    QList<ElementId> m_frames;
    std::vector<Visit> m_visits; // Two for each cell: reached going across, and going down.
    int m_searches = 0;
};

} // namespace hearth
