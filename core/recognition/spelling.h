#pragma once

#include "core/model/resource.h"

namespace hearth::recognition {

/// Where a property of this resource goes: in its own format where its source had it, and
/// otherwise where the catalog says.
Mapping mappingOf(const Resource &resource, const Property &property, Target target);

/// Whether an inline port has no property but those that its source gave it.
bool isAsSpelled(const Resource &port);

/// The key of a `native` map under which a mapping's path starts.
QString nativeKeyOf(const QString &path, Target format);

/// The type under which a tool knows the resource.
QString typeNameOf(const Resource &resource, Target format);

/// A literal as the tools would convert it to the property's type; as it is if they could not.
Expression coerced(const Expression &value, PropertyType type, Target format);

/// Whether the value is a literal that is empty.
bool isBlank(const Expression &value);

} // namespace hearth::recognition
