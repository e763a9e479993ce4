#pragma once

#include "core/text/diagnostic.h"

namespace hearth::conversion {

/// What people use in the other tool in place of a type or an argument that it lacks; empty if
/// there is nothing to say.
QString insteadOf(const QString &typeOrArgument);

/// Keeps the first of the refusals that have one of those remedies, and counts the others in it.
Diagnostics withOneRefusalForEachCause(const Diagnostics &diagnostics);

} // namespace hearth::conversion
