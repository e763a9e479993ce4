#pragma once

#include "core/model/design.h"

// The values that options and files give to a design's parameters.

namespace hearth {

/// The design in the environment of that name; see inEnvironment().
Result<Design> withEnvironment(const Design &design, const QString &name);
/// Makes the typed value the default of the parameter with that name.
Result<Design> withParameter(Design design, const QString &name, const QString &text);

/// Does the same for each value of a Heat environment or, by its extension, a `.tfvars` file.
Result<Design> withParameterFile(const Design &design, const QString &path);

} // namespace hearth
