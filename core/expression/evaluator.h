#pragma once

#include "core/expression/expression.h"
#include "core/text/result.h"

#include <QHash>

namespace hearth {

/// The elements whose values are known: parameters, in practice.
using KnownValues = QHash<ElementId, Expression>;

/// Whether a value is a resource, or one single attribute of one.
using ObjectTest = std::function<bool(const Expression &)>;

/// Decides whether a partly unknown value may be replaced by a simpler form, given that HCL may
/// convert its parts to a common type. Returns the simpler form with the value's type, or else the
/// value itself.
using ShortcutJudge = std::function<Expression(const Expression &value, const Expression &simpler)>;

/// Works out as much as the known values allow, and leaves the rest as it is.
/// Given `isObject`, it also calls functions on lists and maps whose items are not all known.
Result<Expression> evaluate(const Expression &expression, const KnownValues &known = {},
                            const ObjectTest &isObject = {}, const ShortcutJudge &judge = {});

} // namespace hearth
