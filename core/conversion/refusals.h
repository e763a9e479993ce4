#pragma once

#include "core/model/resource.h"
#include "core/text/diagnostic.h"

namespace hearth::conversion {

/// What people use in the other tool in place of a type or an argument that it lacks; empty if
/// there is nothing to say.
QString insteadOf(const QString &typeOrArgument);

struct Refusal {
    QString what; ///< What the other tool has no equivalent of.
    QString remedy;
};

/// For a resource of a type that the catalog does not know.
Refusal refusalOf(const Resource &unknown);

/// Keeps the first of the refusals that have one of those remedies, and counts the others in it.
Diagnostics withOneRefusalForEachCause(const Diagnostics &diagnostics);

} // namespace hearth::conversion
