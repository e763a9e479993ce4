#pragma once

#include "core/expression/expression.h"

#include <optional>

namespace hearth::recognition {

/// The variable `$`, in a tree that parseYaql() has made.
inline const Expression yaqlItem = expr::Name{"$"};

/// A tree whose calls are YAQL's functions and operators, with a method's object as the first
/// argument. Nothing for syntax that Hearth does not read.
std::optional<Expression> parseYaql(const QString &text);

/// The same meaning in the model's terms, for the usual idioms; otherwise null.
///
///     $.data.select($.name).join(',')   becomes   join(",", [for item in DATA : item.name])
Expression meaningOfYaql(const QString &text, const Expression &data);

} // namespace hearth::recognition
