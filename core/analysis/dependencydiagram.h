#pragma once

#include "core/deployment/lowering.h"
#include "core/diagram/diagram.h"

namespace hearth {

/// A card for each object that is created, in a column for each wave, and an arrow to each thing
/// that it waits for.
Diagram dependencyDiagram(const Lowered &lowered);

} // namespace hearth
