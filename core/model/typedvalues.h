#pragma once

#include "core/expression/hcltype.h"
#include "core/model/parameter.h"

namespace hearth {

/// The type of the variable that stands for a parameter in HCL.
HclType hclTypeOf(const Parameter &parameter);

/// A value as the tool of the parameter's source converts it to the parameter's type. One that does
/// not convert stays as it is, for the checks to report.
Expression conformed(const Parameter &parameter, const Expression &value,
                     std::optional<Target> source);

} // namespace hearth
