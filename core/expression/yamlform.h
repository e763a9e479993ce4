#pragma once

#include "core/expression/expression.h"
#include "core/text/result.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// What unquoted scalars mean. Where text is wanted, `image: 24.10` must keep its zero.
enum class Scalars { AreText, AreTyped };

/// Reads an expression whose strings are in the text form.
Result<Expression> fromYaml(const YamlNode &node, Scalars scalars);

/// Reads plain data, whose strings hold no expressions, by the rules of YAML 1.1.
Expression constantOf(const YamlNode &node);

/// The inverse of fromYaml().
YamlNode toYaml(const Expression &expression, Scalars scalars);

/// A float with no fraction, such as 1.0, is still written as a float.
YamlNode yamlOf(const expr::Number &number);

} // namespace hearth
