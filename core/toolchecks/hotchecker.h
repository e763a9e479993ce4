#pragma once

#include "core/toolchecks/sourcecheck.h"

namespace hearth::toolchecks {

/// Checks the root and each template that it nests, with their values. As Heat does, it passes over
/// what a condition switches off.
void checkHot(SourceCheck &check);

} // namespace hearth::toolchecks
