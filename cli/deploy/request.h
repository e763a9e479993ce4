#pragma once

#include "cli/invocation.h"
#include "deploy/workflow.h"

namespace hearth::cli {

/// Only deploying asks for the values that are missing.
Result<deploy::DeployRequest> requestFor(const Invocation &run, const Options &options,
                                         deploy::Task task);

} // namespace hearth::cli
