#pragma once

#include "core/infrastructure/folds.h"
#include "core/infrastructure/infrastructure.h"

namespace hearth::infrastructure {

/// Adds a frame for each network and subnet and a card for each other object, with the members of a
/// repeat in one stack. The nodes have no places yet.
void addNodes(View &view, const Folds &folds, const Options &options);

} // namespace hearth::infrastructure
