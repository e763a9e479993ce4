#pragma once

#include "core/diagram/diagram.h"

namespace hearth::infrastructure {

/// Gives each node a size and a place: the internet at the left, then the networks in columns, each
/// with its routers before it, and whatever lies in no network below them. Each step of `room`
/// widens the gaps for labels.
Diagram placed(Diagram diagram, int room);

} // namespace hearth::infrastructure
