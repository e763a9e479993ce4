#pragma once

#include "core/expression/expression.h"

#include <optional>

/// Constants as Heat, which is written in Python, spells, reads and compares them.
namespace hearth::python {

/// `str()`.
QString textOf(const Expression &value);
/// `json.dumps()` with sorted keys.
QString jsonOf(const Expression &value);
/// `json.loads()`, which keeps the order of keys; nothing for text that is not JSON.
std::optional<Expression> fromJson(const QString &text);
/// `int()` of the text, or else `float()`.
std::optional<expr::Number> numberOf(const QString &text);
/// `==`, for which true is 1.
bool areEqual(const Expression &a, const Expression &b);
/// Whether `if` takes it for true.
bool isTrue(const Expression &value);

} // namespace hearth::python
