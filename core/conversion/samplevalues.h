#pragma once

#include "core/model/parameter.h"

namespace hearth::conversion {

/// Values that a user may give to a parameter of that source, chosen to bring out where the tools
/// differ. `usual` is its present value, or null. `literals` are those that it is used with. The
/// first is fit to stand in for a value that is missing.
QList<Expression> sampleValuesOf(const Parameter &parameter, const Expression &usual,
                                 const QList<Expression> &literals, Target source);

/// What a part of a parameter with no type may hold.
QList<Expression> samplesOfAnyType(Target source);

} // namespace hearth::conversion
