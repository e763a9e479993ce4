#pragma once

#include "core/model/design.h"

namespace hearth::conversion {

/// A conversion writes results in place of what the other tool cannot compute, and a result may
/// give a private value away. This makes a private parameter of each text and number that none of
/// the `shared` designs holds, which are those made without the private values.
///
///     server db {user_data: "U2VjcmV0"}   becomes   server db {user_data: var.db_user_data}
Design withPrivateLiteralsAsParameters(Design converted, const QList<Design> &shared);

} // namespace hearth::conversion
