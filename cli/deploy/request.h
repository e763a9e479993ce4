#pragma once

#include "cli/invocation.h"
#include "deploy/workflow.h"

namespace hearth::cli {

/// Builds the request from the options. Missing values are prompted for only when deploying.
Result<deploy::DeployRequest> requestFor(const Invocation &run, const Options &options,
                                         deploy::Task task);

} // namespace hearth::cli
