#pragma once

#include "core/deployment/export.h"
#include "core/deployment/lowering.h"
#include "exporters/format.h"

namespace hearth {

/// Writes a root module, split by concern, and a folder under `modules` for each of the design's.
Export exportHcl(const LoweredDesign &lowered, Format format = Format::Hcl);

} // namespace hearth
