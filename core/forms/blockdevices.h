#pragma once

#include "core/forms/workpiece.h"

namespace hearth::forms {

/// Takes the disks out of a server's native arguments, and gives the other format's argument for
/// them. If any has no equivalent, they stay, and the value is null.
std::pair<QString, Expression> translatedBlockDevices(Workpiece &piece, Resource &server);

} // namespace hearth::forms
