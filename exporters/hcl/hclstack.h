#pragma once

#include "core/deployment/export.h"
#include "core/deployment/lowering.h"

namespace hearth {

/// Writes the HOT, and a root module that deploys it as one `openstack_orchestration_stack_v1`.
Export exportHclStack(const LoweredDesign &hot);

} // namespace hearth
