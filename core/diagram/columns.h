#pragma once

#include "core/diagram/board.h"

namespace hearth::arranging {

inline constexpr int columnGap = 3 * metrics::gap;

/// Outermost nodes that have been placed from the origin on, and move as one.
struct Block {
    QList<ElementId> nodes;
    QSize size;
};

/// Places outermost nodes in columns that follow their wires, from the internet inwards.
Block inColumns(Board &board, const QList<ElementId> &ids, double shape);

} // namespace hearth::arranging
