#pragma once

#include "core/deployment/unrolling.h"

namespace hearth {

/// Merges objects that are the same in the cloud: two look-ups of one name or id, a look-up and the
/// new object with that name, or an id and the object declared with it. `drawn` is the design
/// before unrolling.
///
///     network n {name: lan}, port p {network: existing "lan"}   becomes   port p {network: n}
Unrolled withEachObjectOnce(Unrolled unrolled, const Design &drawn);

} // namespace hearth
