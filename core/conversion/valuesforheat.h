#pragma once

#include "core/model/design.h"

namespace hearth::conversion {

/// Whether Heat can compute the value and all of its parts.
bool heatCanSay(const Module &module, const Expression &value, bool asCondition = false);
/// The parts of the value that Heat cannot compute.
QList<Expression> unsayableIn(const Module &module, const Expression &value,
                              bool asCondition = false);

} // namespace hearth::conversion
