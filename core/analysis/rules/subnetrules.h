#pragma once

#include "core/model/resource.h"
#include "core/text/diagnostic.h"

namespace hearth::rules {

/// The diagnostic for an address outside a subnet. The subnet's range must be known.
Diagnostic outsideOf(const Resource &subnet, const IpAddress &address, const Subject &subject);

} // namespace hearth::rules
