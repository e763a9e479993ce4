#pragma once

#include "core/model/design.h"

namespace hearth {

/// Whether the two differ in nothing but their layouts and single values, such as a flavor: they
/// have the same resources under the same names, linked and repeated alike.
bool haveSameStructure(const Module &a, const Module &b);

/// The resources whose values differ, if the two have the same structure.
std::optional<QList<ElementId>> changedValuesBetween(const Module &a, const Module &b);

} // namespace hearth
