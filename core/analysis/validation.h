#pragma once

#include "core/deployment/deployment.h"

namespace hearth {

/// The mistakes in a design as it is drawn, whatever the target: names, references and values.
Diagnostics validate(const Design &design);
/// The mistakes in the root's values, once an environment has set the parameters.
Diagnostics validate(const Design &design, const ElementId &environment);
/// What the target's tool would refuse or get wrong, whatever the parameters are.
Diagnostics validate(const LoweredDesign &lowered);
/// What the cloud would refuse. A mistake that every member of a repeat has is reported once.
Diagnostics validate(const Deployment &deployment);

} // namespace hearth
