#pragma once

#include "cli/commands.h"
#include "core/deployment/serveraddresses.h"

namespace hearth::cli {

/// Those of the deployment that the options name.
Result<GivenAddresses> deployedAddresses(const Design &design, const Options &options);

} // namespace hearth::cli
