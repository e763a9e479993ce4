#pragma once

#include "core/deployment/deployment.h"

namespace hearth {

/// The mistakes in a design as it is drawn, whatever the target: names, references and values.
Diagnostics validate(const Design &design);

/// What the cloud, or the target's tool, would refuse or get wrong.
Diagnostics validate(const Deployment &deployment);

} // namespace hearth
