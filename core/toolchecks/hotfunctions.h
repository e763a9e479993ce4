#pragma once

#include "core/expression/hcltype.h"
#include "core/model/design.h"
#include "core/model/nativecode.h"

namespace hearth::toolchecks {

/// Throws a Diagnostic for an argument that the function cannot take, whatever its values are.
void checkHeatCall(const HeatCall &call);
/// Whether Heat checks that as it reads the template, and not only when it needs the value.
bool isCheckedOnReading(const HeatCall &call);
/// Throws a Diagnostic for the parts of a `list_join` or a `str_replace`, even if others are not
/// known yet.
void checkTypesOfParts(const Module &module, const Expression &node);

/// Throws a Diagnostic for a value that Heat cannot pass to that parameter of a nested template.
void checkValueForTemplate(const Parameter &parameter, const Expression &value);

/// The type that a value of HOT will have, as far as its form and the schemas tell.
HclType typeInHeat(const Module &module, const Expression &value);

/// Throws a Diagnostic for an attribute that the resource's type lacks. One for a path into an
/// attribute is a warning, since Heat gives null for it.
void checkAttributePath(const Resource &resource, const QList<Expression> &steps);

} // namespace hearth::toolchecks
