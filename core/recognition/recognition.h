#pragma once

#include "core/model/design.h"

namespace hearth::recognition {

/// Makes as much of a module's native resources the catalog's as their format can get back
/// unchanged. It can be run again once more is known.
void recognise(Module &module, Target format);

} // namespace hearth::recognition
