#pragma once

#include "core/expression/expression.h"

namespace hearth {

// References have no spelling of their own: turn them into names first.

/// The inverse of parseTextForm().
QString printTextForm(const Expression &expression);

/// The inverse of parseExpression(): HCL on one line, spaced as `tofu fmt` spaces it.
QString printExpression(const Expression &expression);

/// Text or a template as the body of an HCL heredoc.
QString printHeredocBody(const Expression &expression);

/// A key of an HCL map, quoted where it must be.
QString printKey(const QString &key);

} // namespace hearth
