#pragma once

#include "core/model/design.h"

namespace hearth {

/// Reads a value as it is typed: a list has commas between its items, and text is taken as it is.
Result<Expression> parseParameterValue(const Parameter &parameter, const QString &text);
/// The inverse of parseParameterValue().
QString printParameterValue(const Expression &value);

/// Makes the typed value the default of the parameter with that name.
Result<Design> withParameter(Design design, const QString &name, const QString &text);

/// Does the same for each value of a Heat environment or, by its extension, a `.tfvars` file.
Result<Design> withParameterFile(const Design &design, const QString &path);

} // namespace hearth
