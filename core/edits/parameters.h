#pragma once

#include "core/edits/edit.h"

namespace hearth {

/// The format that a parameter for this property should have.
TextFormat formatFor(const Property &property);
/// Moves a property's value into a new parameter, as its default.
Added extractParameter(const Design &design, const ElementId &id, const PropertyKey &key);
/// Keeps the values that convert to the new type. Drops the constraints, except that the choices
/// survive a change between text and list.
Design setParameterType(Design design, const ElementId &id, ParameterType type);
/// Making a parameter secret removes its default and its environments' values.
Design setSecret(Design design, const ElementId &id, bool secret);

/// The value that an environment gives, or with the empty id the default. Null if there is none.
Expression parameterValue(const Design &design, const ElementId &environment,
                          const ElementId &parameter);
Design setParameterValue(Design design, const ElementId &environment, const ElementId &parameter,
                         const Expression &value);

Added addEnvironment(Design design);

/// Takes one member out of a repeat, and lowers its number, so that the others stay as they are.
/// Where the number is a parameter, this holds for one environment, or for the defaults.
Result<Design> removeMember(Design design, const ElementId &repeater, const QString &key,
                            const ElementId &environment = {});

} // namespace hearth
