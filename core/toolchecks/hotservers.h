#pragma once

#include "core/expression/expression.h"
#include "core/text/diagnostic.h"

namespace hearth::toolchecks {

/// Checks an OS::Nova::Server's networks and disks as Heat does, beyond its schema. The subjects
/// name only the property.
Diagnostics mistakesOfServer(const Expression &properties);

} // namespace hearth::toolchecks
