#pragma once

#include "cli/commands.h"

namespace hearth::cli {

/// Whether the user can be prompted.
bool canAsk(const Options &options);
QString ask(const QString &prompt);
bool askYesOrNo(const QString &question);

} // namespace hearth::cli
