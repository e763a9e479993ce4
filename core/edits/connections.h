#pragma once

#include "core/edits/edit.h"
#include "core/model/topology.h"

namespace hearth {

/// What a wire between two nodes would do.
struct Connection {
    ElementId holder; ///< The node that uses the other.
    ElementId target;
    Edit apply;
    bool replaces = false; ///< It takes the place of another link.
};

/// Works in either direction. Fails, saying why, if the two cannot be wired.
Result<Connection> planConnection(const Topology &topology, const ElementId &a, const ElementId &b);

/// The design with the two wired, or as it is if they cannot be.
Design connected(const Design &design, const ElementId &a, const ElementId &b);

/// The placeable kinds that a node of this kind can be wired to.
QList<const Kind *> partnersOf(const Kind &kind);

} // namespace hearth
