#pragma once

#include "core/expression/expression.h"

#include <optional>

namespace hearth::conversion {

/// Evaluates Heat's `yaql` on constant data. Returns nothing if the expression fails, or uses
/// something that Hearth does not implement.
std::optional<Expression> evaluateYaql(const QString &text, const Expression &data);

} // namespace hearth::conversion
