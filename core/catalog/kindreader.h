#pragma once

#include "core/catalog/kind.h"

namespace hearth {

/// Each with the name of its group.
using CommonProperties = std::vector<std::pair<QString, Property>>;

/// What `properties.yaml` holds.
struct SharedProperties {
    YamlNode templates; ///< What `like` names.
    CommonProperties common;
};

/// Throws a Diagnostic.
SharedProperties readSharedProperties(const YamlNode &root);

/// Reads one file of the catalog.
Result<Kind> readKind(const KindId &id, const QString &text, const SharedProperties &shared);

} // namespace hearth
