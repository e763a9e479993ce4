#pragma once

#include "core/edits/edit.h"

namespace hearth {

/// Null unsets a property.
Design setProperties(const Design &design, const ElementId &id, const PropertyMap &values);

/// Moves a property's value into a new parameter, as its default.
Added extractParameter(const Design &design, const ElementId &id, const PropertyKey &key);

/// Keeps the default if it converts.
Design setParameterType(Design design, const ElementId &id, ParameterType type);

/// Reads a value as it is typed into one line: lists have commas, and `${…}` holds an expression.
/// What does not suit the property is kept as text, for validation to explain.
Result<Expression> parseField(const Design &design, const Property &property, const QString &text);
/// The inverse of parseField().
QString printField(const Design &design, const Property &property, const Expression &value);

/// Reads the text form of a script, and never fails: a `${…}` that is no value of the design, such
/// as a shell's `${PORT:-80}`, is text.
Expression parseScript(const Design &design, const QString &text);

} // namespace hearth
