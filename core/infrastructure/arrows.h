#pragma once

#include "core/infrastructure/infrastructure.h"
#include "core/reach/flows.h"

namespace hearth::infrastructure {

/// The node that stands for the internet, where there is traffic.
inline const ElementId internetNode{"the internet"};

/// Leaves only the frames and the hosts, adds the internet, and joins them by what gets through.
/// What all hosts of a subnet have in common is one arrow of the subnet's.
void addArrows(View &view, const reach::Tracer &tracer);

} // namespace hearth::infrastructure
