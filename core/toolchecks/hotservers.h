#pragma once

#include "core/expression/expression.h"
#include "core/text/diagnostic.h"

namespace hearth::toolchecks {

/// What Heat says against the networks and disks of an OS::Nova::Server, beyond its schema. The
/// subjects name only the property.
Diagnostics mistakesOfServer(const Expression &properties);

} // namespace hearth::toolchecks
