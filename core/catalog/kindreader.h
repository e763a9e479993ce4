#pragma once

#include "core/catalog/kind.h"

namespace hearth {

/// Reads one file of the catalog. `shared` is the content of `properties.yaml`.
Result<Kind> readKind(const KindId &id, const QString &text, const YamlNode &shared);

} // namespace hearth
