#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// For each member of a ResourceGroup and all that is written inside it, the text that Heat
/// replaces by the member's number.
QHash<ElementId, QString> indexVariablesIn(const Module &module);

/// The same meaning in HCL's terms, for a value of HOT whose named values are inlined.
Expression translatedFromHeat(ModuleConversion &job, const Expression &value,
                              const Subject &subject, const QString &indexVariable);

} // namespace hearth::conversion
