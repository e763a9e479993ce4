#pragma once

#include "core/deployment/unrolling.h"

namespace hearth {

/// Makes one object of those that are the same in the cloud: two look-ups of one name or id, or a
/// look-up and the new object that has that name, or an id and the object that is declared with it.
/// `drawn` is the design before it was unrolled.
///
///     network n {name: lan}, port p {network: existing "lan"}   becomes   port p {network: n}
Unrolled withEachObjectOnce(Unrolled unrolled, const Design &drawn);

} // namespace hearth
