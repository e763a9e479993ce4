#pragma once

#include "cli/commands.h"

namespace hearth::cli {

/// Whether a person is there to answer.
bool canAsk(const Options &options);
QString ask(const QString &prompt);
bool askYesOrNo(const QString &question);

} // namespace hearth::cli
