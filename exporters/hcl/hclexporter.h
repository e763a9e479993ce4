#pragma once

#include "core/deployment/export.h"
#include "core/deployment/lowering.h"

namespace hearth {

/// Writes a root module for the OpenStack provider 3, split by concern, and its README.
Export exportHcl(const Lowered &lowered);

} // namespace hearth
