#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// Takes the disks out of a server's native arguments, and gives the other format's argument for
/// them. If any has no equivalent, they stay, and the value is null.
std::pair<QString, Expression> translatedBlockDevices(ModuleConversion &job, Resource &server);

} // namespace hearth::conversion
