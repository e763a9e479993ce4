#pragma once

#include "cli/invocation.h"
#include "core/deployment/serveraddresses.h"

namespace hearth::cli {

/// Those of the deployment that the options name.
Result<GivenAddresses> deployedAddresses(Invocation &run, const Options &options);

} // namespace hearth::cli
