#pragma once

#include "core/model/design.h"

namespace hearth::recognition {

/// Turns a module's native resources into catalog kinds, as far as they can be written back to
/// their format unchanged. It can be run again when more is known.
void recognise(Module &module, Target format);

} // namespace hearth::recognition
