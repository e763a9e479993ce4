#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// Says a server's user data, metadata, hints and disks so that the other tool sends Nova the same.
void translateServer(ModuleConversion &job, Resource &server);

} // namespace hearth::conversion
