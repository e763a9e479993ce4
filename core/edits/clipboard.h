#pragma once

#include "core/edits/edit.h"

namespace hearth {

/// The nodes as a design of their own, with their contents, their folded resources, the wires
/// between them and the parameters that they use. Links to the rest are kept as addresses.
Design copyNodes(const Design &design, const QList<ElementId> &ids);

struct Pasted {
    Design design;
    QList<ElementId> nodes;
    QStringList leftOut = {}; ///< What the copy held and the design could not take, a phrase each.
};

/// Adds a copy under new ids and free names, near the point or else near where it was taken.
/// Its links find what has the same address here, and are dropped where nothing has.
Pasted paste(const Design &design, const Design &copy, std::optional<QPoint> centre = {});

} // namespace hearth
