#pragma once

#include "core/deployment/export.h"
#include "core/model/design.h"

namespace hearth {

/// The commands that deploy an export, and the parameters still to set.
ExportedFile exportReadme(const Design &design, Target target);

} // namespace hearth
