#pragma once

#include "core/edits/edit.h"

namespace hearth {

/// Null unsets a property.
Design setProperties(const Design &design, const ElementId &id, const PropertyMap &values);

/// Sets one property of those of the resources that have it.
Design setOnAll(Design design, const QList<ElementId> &ids, const PropertyKey &key,
                const Expression &value);

/// Where a resource's object comes from.
enum class ObjectSource { Created, ByName, ById, Input };
ObjectSource sourceOf(const Resource &resource);
/// Marks a resource as created, looked up or supplied. An existing subnet needs an existing
/// network, so its network changes with it.
Design setSource(Design design, const ElementId &id, ObjectSource source);

} // namespace hearth
