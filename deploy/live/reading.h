#pragma once

#include "deploy/live/livedesign.h"

namespace hearth::deploy {

/// Makes a design of the project that the login is for or, given a name, of one of its stacks. It
/// only reads, and blocks.
Result<LiveDesign> readCloud(const Cloud &cloud, const QString &stack, Monitor &monitor);

} // namespace hearth::deploy
