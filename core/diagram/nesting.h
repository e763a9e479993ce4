#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

/// The nodes that an earlier call of placedBy() took and gave.
struct EarlierNodes {
    ElementList<Node> unplaced;
    ElementList<Node> placed;
};

/// Puts the nodes where the layout says, finds the frame that each lies in, and grows frames to
/// fit. Only the first `linkWires` of the wires can tie a node to a frame. A node that comes out as
/// it did earlier is shared.
Diagram placedBy(const Layout &layout, Diagram diagram, qsizetype linkWires,
                 const EarlierNodes &earlier);

} // namespace hearth
