#pragma once

#include "core/expression/evaluator.h"

namespace hearth::conversion {

/// What Heat makes of a value that was read from HOT, or that is written to it as it stands. All
/// that it refers to must be known. It fails where Heat does and, as `not-convertible`, where
/// Hearth cannot tell, as for most of `yaql`.
Result<Expression> evaluateAsHeat(const Expression &value, const KnownValues &known = {});

} // namespace hearth::conversion
