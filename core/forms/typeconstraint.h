#pragma once

#include "core/model/parameter.h"

namespace hearth::forms {

/// A value as the `type` of an imported variable makes it: with the defaults of its optional
/// attributes, sets in order, and numbers and booleans converted.
Expression conformed(const Parameter &parameter, const Expression &value);

} // namespace hearth::forms
