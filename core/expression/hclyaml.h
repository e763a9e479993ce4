#pragma once

#include "core/expression/expression.h"

// YAML as HCL's functions read and write it, which is not quite as Heat does.
namespace hearth {

/// Of a constant.
QString encodedAsYaml(const Expression &value);
/// Throws a Diagnostic or NotComputed.
Expression decodedFromYaml(const QString &text);

} // namespace hearth
