#pragma once

#include "core/catalog/kind.h"

/// The kinds of resource, read once from the files in `resources/catalog`.
namespace hearth::catalog {

/// All kinds, sorted by their `order`.
const std::vector<Kind> &all();
const Kind *find(const KindId &id);
/// For ids that are known to be in the catalog, such as a resource's.
const Kind &kind(const KindId &id);
/// The kinds that users can place on the canvas.
QList<const Kind *> placeable();
/// The kinds that are shown as direct parts of `owner`, such as a load balancer's listeners.
QList<const Kind *> partsOf(const KindId &owner);

} // namespace hearth::catalog
