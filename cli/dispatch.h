#pragma once

#include "cli/commands.h"

namespace hearth::cli {

/// Runs a command that paints. The one that opens the window has no name.
using PaintingCommand = std::function<ExitStatus(const QString &command, const Options &options)>;

/// Reads the command line and runs its command. Gives the exit status.
int dispatch(int argc, char **argv, const PaintingCommand &runPainting);

} // namespace hearth::cli
