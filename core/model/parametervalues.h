#pragma once

#include "core/model/design.h"

namespace hearth {

/// Reads a value as it is typed: a list has commas between its items, and text is taken as it is.
Result<Expression> parseParameterValue(const Parameter &parameter, const QString &text);
/// Converts a constant to the parameter's type, as the tools do.
Result<Expression> asValueOf(const Parameter &parameter, const Expression &value);
/// The inverse of parseParameterValue().
QString printParameterValue(const Expression &value);

/// The environment variable from which the command line takes a secret parameter.
QString secretVariable(const Parameter &parameter);

/// A secret as it is typed, in the form that the tool takes. No error repeats it.
Result<QString> spellSecret(const Parameter &parameter, const QString &typed, Target target);

/// The design in the environment of that name; see inEnvironment().
Result<Design> withEnvironment(const Design &design, const QString &name);
/// Makes the typed value the default of the parameter with that name.
Result<Design> withParameter(Design design, const QString &name, const QString &text);

/// Does the same for each value of a Heat environment or, by its extension, a `.tfvars` file.
Result<Design> withParameterFile(const Design &design, const QString &path);

} // namespace hearth
