#pragma once

#include "core/deployment/lowering.h"
#include "exporters/export.h"

namespace hearth {

/// Writes a root module for the OpenStack provider 3, split by concern, and its README.
Export exportHcl(const Lowered &lowered);

} // namespace hearth
