#pragma once

#include "core/model/resource.h"
#include "core/text/diagnostic.h"

namespace hearth::conversion {

/// Advice on what to use in the other tool instead of a type or argument that it lacks; empty if
/// there is none.
QString insteadOf(const QString &typeOrArgument);

struct Refusal {
    QString what; ///< What the other tool has no equivalent of.
    QString remedy;
};

/// For a resource of a type that the catalog does not know.
Refusal refusalOf(const Resource &unknown);

/// Merges refusals that share a remedy from insteadOf() into the first one, which gets a count of
/// the others.
Diagnostics withOneRefusalForEachCause(const Diagnostics &diagnostics);

} // namespace hearth::conversion
