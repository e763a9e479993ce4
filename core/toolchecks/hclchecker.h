#pragma once

#include "core/toolchecks/sourcecheck.h"

namespace hearth::toolchecks {

/// Checks each module with no values, as `tofu validate` does, and then each instance of a resource
/// with its values, as `tofu plan` does.
void checkHcl(SourceCheck &check);

} // namespace hearth::toolchecks
