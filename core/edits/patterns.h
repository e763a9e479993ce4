#pragma once

#include "core/edits/clipboard.h"

namespace hearth {

/// Ready-made groups of nodes, from `resources/patterns`, by their files' names.
const QMap<QString, Design> &patterns();

/// Pastes a pattern, wired to the design's own external network if it has one.
Pasted addPattern(const Design &design, const QString &pattern, QPoint centre);

} // namespace hearth
