#pragma once

#include "core/expression/expression.h"

#include <optional>

namespace hearth::conversion {

/// What Heat's `yaql` makes of constant data. Nothing where Hearth cannot tell, as for a function
/// that it lacks, and where the expression fails.
std::optional<Expression> evaluateYaql(const QString &text, const Expression &data);

} // namespace hearth::conversion
