#pragma once

#include "core/edits/edit.h"
#include "core/model/design.h"
#include "core/schema/schema.h"

// Resources that are drawn in one tool's own terms, from its schemas.
namespace hearth {

/// The types that can be added to the design in that way. A source takes only its own format's.
QStringList nativeTypesFor(const Design &design);
/// A resource of that type, with no arguments.
Resource nativeResourceOf(const Design &design, const QString &type);

/// Null if the resource is not native, or its type has no schema.
const schema::Field *argumentsOfNative(const Resource &resource);
/// The key under which the resource's `native` map holds the argument.
QString nativeKeyOf(const schema::Field &argument);
/// An empty value takes the argument out.
Design withNativeArgument(Design design, const ElementId &id, const schema::Field &argument,
                          const Expression &value);

/// The argument that a wire to the target sets: the first that is free, if several fit. May be
/// null.
const schema::Field *argumentFor(const Resource &holder, const Resource &target);
Design withNativeLink(const Design &design, const ElementId &holder, const schema::Field &argument,
                      const ElementId &target);
/// Removes the arguments and list items that are a plain reference to `target`.
Design withoutNativeLink(Design design, const ElementId &holder, const ElementId &target);

} // namespace hearth
