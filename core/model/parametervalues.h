#pragma once

#include "core/model/design.h"

namespace hearth {

/// Reads a value as it is typed: a list has commas between its items, and text is taken as it is.
Result<Expression> parseParameterValue(const Parameter &parameter, const QString &text);
/// Converts a constant to the parameter's type, as the tools do.
Result<Expression> asValueOf(const Parameter &parameter, const Expression &value);
/// The inverse of parseParameterValue(), for a parameter of that type.
QString printParameterValue(const Expression &value, ParameterType type = ParameterType::Text);

/// The environment variable from which the command line takes a secret parameter.
QString secretVariable(const Parameter &parameter);

/// Converts a typed secret to the form that the tool takes. Errors never include the value.
Result<QString> spellSecret(const Parameter &parameter, const QString &typed, Target target);
/// A constant in the form that the tool takes on its command line or in a request.
QString spellValue(const Parameter &parameter, const Expression &value, Target target);

} // namespace hearth
