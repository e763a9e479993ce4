#pragma once

#include "core/catalog/kind.h"

namespace hearth {

/// Reads one file of the catalog.
Result<Kind> readKind(const KindId &id, const QString &text);

} // namespace hearth
