#pragma once

#include "cli/commands.h"

#include <CLI/CLI.hpp>

namespace hearth::cli {

/// Adds the subcommands and their options, which parsing then puts into `options`.
void defineSyntax(CLI::App &app, Options &options);

QList<const CLI::App *> commandsOf(const CLI::App &app);
/// Such as `-o` and `--output`; none for a positional argument.
QStringList spellingsOf(const CLI::Option &option);
/// The only values that it takes; none if it takes any.
QStringList choicesOf(const CLI::Option &option);

// The manual page and the completions are generated from the syntax, so they always match it.
QString manualOf(const CLI::App &app);
/// For `zsh`, `fish` or else Bash.
QString completionOf(const CLI::App &app, const QString &shell);

} // namespace hearth::cli
