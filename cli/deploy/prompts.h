#pragma once

#include "cli/invocation.h"
#include "cli/terminal.h"
#include "deploy/engine.h"

namespace hearth::cli {

/// The cloud that the options name, with its secret from the environment or a prompt if need be.
Result<deploy::Cloud> chooseCloud(const Options &options);

/// The design with a value, asked for if need be, for every parameter.
Result<Design> completeParameters(Design design, const Options &options);

} // namespace hearth::cli
