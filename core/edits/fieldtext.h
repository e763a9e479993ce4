#pragma once

#include "core/model/design.h"

namespace hearth {

/// Reads a value as it is typed into one line: lists have commas, and `${…}` holds an expression.
/// What does not suit the property is kept as text, for validation to explain.
Result<Expression> parseField(const Design &design, const Property &property, const QString &text);
/// The inverse of parseField().
QString printField(const Design &design, const Property &property, const Expression &value);

} // namespace hearth
