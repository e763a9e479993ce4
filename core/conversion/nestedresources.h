#pragma once

#include "core/model/design.h"

namespace hearth::conversion {

/// Heat lets a template read any resource of a nested stack, and HCL only a module's outputs.
///
///     {get_attr: [lan, resource.net]}   becomes   the new output `net_id` of lan's template
Design withOutputsForNestedResources(Design design);

} // namespace hearth::conversion
