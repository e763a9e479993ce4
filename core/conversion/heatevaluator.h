#pragma once

#include "core/expression/evaluator.h"

namespace hearth::conversion {

/// Evaluates a HOT value as Heat would. Everything that it refers to must be known. It fails where
/// Heat fails, and with `not-convertible` where Hearth cannot tell the result, as for most of
/// `yaql`.
Result<Expression> evaluateAsHeat(const Expression &value, const KnownValues &known = {});

} // namespace hearth::conversion
