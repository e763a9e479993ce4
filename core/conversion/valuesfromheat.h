#pragma once

#include "core/conversion/moduleconversion.h"

namespace hearth::conversion {

/// The same meaning in HCL's terms, for a value of HOT whose named values are inlined.
Expression translatedFromHeat(ModuleConversion &job, const Expression &value,
                              const Subject &subject);

} // namespace hearth::conversion
