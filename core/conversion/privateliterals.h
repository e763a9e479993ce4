#pragma once

#include "core/model/design.h"

namespace hearth::conversion {

/// Keeps private values out of a conversion's hard-coded results. Each text or number that appears
/// in none of the `shared` designs (those converted without the private values) becomes a private
/// parameter.
///
///     server db {user_data: "U2VjcmV0"}   becomes   server db {user_data: var.db_user_data}
Design withPrivateLiteralsAsParameters(Design converted, const QList<Design> &shared);

} // namespace hearth::conversion
