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

// Both are made from the syntax, so that neither can fall behind it.
QString manualOf(const CLI::App &app);
QString bashCompletionOf(const CLI::App &app);

} // namespace hearth::cli
