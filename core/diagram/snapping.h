#pragma once

#include "core/diagram/diagram.h"

#include <QLine>

namespace hearth {

struct Snap {
    QPoint shift;
    QList<QLine> guides; ///< Each runs along the two nodes that are in line.
};

/// The offset that aligns a node with one in `view` that is within `reach`, or else with the grid.
Snap snap(const Node &node, const Diagram &diagram, const QSet<ElementId> &ignored,
          const QRect &view, int reach);

} // namespace hearth
