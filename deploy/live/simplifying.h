#pragma once

#include "deploy/live/liveproject.h"

namespace hearth::deploy {

/// Simplifies the module's live objects to what a person would draw: default values are dropped,
/// and addresses become wires. Returns warnings for what a design cannot express.
Diagnostics simplify(Module &module, const LiveProject &project);

} // namespace hearth::deploy
