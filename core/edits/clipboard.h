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

/// Adds a copy with new ids and unused names, near `centre` or else near the original. Each link is
/// bound to the resource with the same address here, or dropped if there is none.
Pasted paste(const Design &design, const Design &copy, std::optional<QPoint> centre = {});

} // namespace hearth
