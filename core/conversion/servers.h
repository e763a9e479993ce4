#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// The provider has a block with a field for each usual hint of a server or a volume, where Heat
/// has a map.
void translateSchedulerHints(const ModuleConversion &job, Resource &resource);

/// Says a server's user data, metadata, hints and disks so that the other tool sends Nova the same.
void translateServer(ModuleConversion &job, Resource &server);

} // namespace hearth::conversion
