#pragma once

#include "core/model/design.h"

namespace hearth {

/// The design with asterisks in place of whatever seems a password, a token or a key. A document
/// goes to more people than the design does, so this masks too much rather than too little.
Design withSecretsMasked(Design design);

} // namespace hearth
