#pragma once

#include "core/catalog/effect.h"
#include "core/expression/expression.h"

namespace hearth::changes {

/// How a tool updates the arguments of one of its types, from `resources/updates.yaml`.
struct Schema {
    QHash<QString, Effect> effects; ///< Any other argument replaces.
    QStringList kept; ///< Removing one leaves the object as it is.
    QStringList sets; ///< Their order means nothing.
    form::Map defaults;
};

/// Null for a type whose schema is not known.
const Schema *schemaOf(const QString &type);

} // namespace hearth::changes
