#pragma once

#include "core/expression/expression.h"

namespace hearth {

/// Conditions that must all hold. None at all means always.
using Terms = QList<Expression>;

/// Splits a condition at its `&&`.
Terms termsOf(const Expression &condition);
/// Null if there are no terms.
Expression allOf(const Terms &terms);
Expression negated(const Expression &condition);
/// The terms that are not in `given`.
Terms without(Terms terms, const Terms &given);
/// The value if the terms hold, and otherwise the fallback.
Expression onlyIf(const Terms &terms, const Expression &value, const Expression &fallback = {});

} // namespace hearth
