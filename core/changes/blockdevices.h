#pragma once

#include "core/changes/comparison.h"

namespace hearth::changes {

/// Whether the server's root disk is a volume that it did not make, and that outlives it.
bool bootsFromLastingVolume(const Item &server);

/// Adds what happens to the volumes in a server's block devices when that server is replaced or
/// deleted, whichever of the tools' arguments names them.
void followBlockDevices(Transition &server, Comparison &comparison);

} // namespace hearth::changes
