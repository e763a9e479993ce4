#pragma once

#include "core/model/design.h"
#include "core/text/diagnostic.h"

namespace hearth::rules {

/// Holds each value of a module against the catalog.
void checkValues(const Design &design, Diagnostics &out);

} // namespace hearth::rules
