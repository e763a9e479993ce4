#pragma once

#include "deploy/live/liveproject.h"

namespace hearth::deploy {

/// Says what the live objects in the module say, as a person would draw it: without what goes
/// without saying, and with wires in place of addresses. Gives what it cannot say.
Diagnostics simplify(Module &module, const LiveProject &project);

} // namespace hearth::deploy
