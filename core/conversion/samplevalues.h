#pragma once

#include "core/model/parameter.h"

namespace hearth::conversion {

/// Sample values for a parameter, chosen to expose differences between the tools. `usual` is its
/// current value, or null. `literals` are the constants that it is used with. The first sample can
/// stand in for a missing value.
QList<Expression> sampleValuesOf(const Parameter &parameter, const Expression &usual,
                                 const QList<Expression> &literals, Target source);

/// What a part of a parameter with no type may hold.
QList<Expression> samplesOfAnyType(Target source);

} // namespace hearth::conversion
