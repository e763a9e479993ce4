#pragma once

#include "core/deployment/export.h"
#include "core/deployment/lowering.h"

namespace hearth {

/// How the root's outputs are given.
enum class HotOutputs { Typed, AsText };

/// Writes `main.yaml`, a nested template beside it for each module and repeat, and the
/// environment files.
Export exportHot(const LoweredDesign &lowered, HotOutputs outputs = HotOutputs::Typed);

} // namespace hearth
