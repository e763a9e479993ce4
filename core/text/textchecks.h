#pragma once

#include "core/text/diagnostic.h"

#include <optional>

namespace hearth {

/// A hash that is the same for all texts that differ only in their line ends.
QString digestOf(const QString &text);
/// The first marker that a merge has left in the text.
std::optional<Diagnostic> mergeConflictIn(const QString &text);

/// The number of the line that holds a position, from 1.
int lineAt(QStringView text, qsizetype position);

} // namespace hearth
