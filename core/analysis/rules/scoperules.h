#pragma once

#include "core/model/design.h"
#include "core/text/diagnostic.h"

namespace hearth::rules {

/// Checks a module's repeats and conditions.
void checkScopes(const Design &design, Diagnostics &out);

} // namespace hearth::rules
