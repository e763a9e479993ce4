#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

/// Puts the nodes where the layout says, finds the frame that each lies in, and grows frames to
/// fit. Only the first `linkWires` of the wires can tie a node to a frame.
Diagram placedBy(const Layout &layout, Diagram diagram, qsizetype linkWires);

} // namespace hearth
