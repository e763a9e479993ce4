#pragma once

#include "core/deployment/export.h"
#include "core/deployment/lowering.h"

namespace hearth {

/// Writes a HOT 2021-04-16 template, `main.yaml`, and its README.
Export exportHot(const Lowered &lowered);

} // namespace hearth
