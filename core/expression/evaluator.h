#pragma once

#include "core/expression/expression.h"
#include "core/text/result.h"

#include <QHash>

namespace hearth {

/// The elements whose values are known: parameters, in practice.
using KnownValues = QHash<ElementId, Expression>;

/// Works out as much as the known values allow, and leaves the rest as it is.
Result<Expression> evaluate(const Expression &expression, const KnownValues &known = {});

} // namespace hearth
