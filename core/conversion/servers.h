#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// Translates scheduler hints between the provider's block, which has a field for each common hint,
/// and Heat's map.
void translateSchedulerHints(const ModuleConversion &job, Resource &resource);

/// Translates a server's user data, metadata, hints and disks so that the other tool sends Nova the
/// same request.
void translateServer(ModuleConversion &job, Resource &server);

} // namespace hearth::conversion
