#pragma once

#include "cli/commands.h"

namespace hearth::cli {

ExitStatus runRender(const Options &options);
ExitStatus runWindow(const Options &options, char *programName);

} // namespace hearth::cli
