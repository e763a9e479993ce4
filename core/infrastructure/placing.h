#pragma once

#include "core/diagram/diagram.h"

namespace hearth::infrastructure {

/// Gives each node a size and a place: the internet at the left, then the networks in columns, each
/// with its routers before it, and whatever lies in no network below them.
Diagram placed(Diagram diagram);

} // namespace hearth::infrastructure
