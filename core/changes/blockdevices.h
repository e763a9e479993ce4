#pragma once

#include "core/changes/comparison.h"

namespace hearth::changes {

/// Whether the server boots from a separate volume that survives the server's deletion.
bool bootsFromLastingVolume(const Item &server);

/// Adds what happens to the volumes in a server's block devices when that server is replaced or
/// deleted, whichever of the tools' arguments names them.
void followBlockDevices(Transition &server, Comparison &comparison);

} // namespace hearth::changes
