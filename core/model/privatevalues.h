#pragma once

#include "core/model/design.h"
#include "core/text/result.h"

namespace hearth {

// Private values are those of `terraform.tfvars` and its like, which must stay out of git.

/// The names under which an export holds them.
inline const PerTarget<QString> privateValuesFile = {"values.yaml", "terraform.tfvars"};

/// Whether the values of a file with that name are private.
bool holdsPrivateValues(const QString &path);

/// The design with the values of those parameters removed.
Design withoutPrivateValues(Design design);

/// Empty if there are none.
QString digestOfPrivateValues(const Design &design);

QString privateValuesPathOf(const QString &designPath);

/// Writes the values into `.hearth-values`, a folder beside the design's file that git ignores. If
/// there are none, it removes those that were saved before.
Result<> savePrivateValues(const QString &designPath, const Design &design);

/// The design with the values that were saved beside its file, if any were.
Result<Design> withSavedPrivateValues(Design design, const QString &designPath);

} // namespace hearth
