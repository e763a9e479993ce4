#pragma once

#include "core/edits/edit.h"
#include "core/text/names.h"

namespace hearth {

/// Renames any element, environment or module. Fails if the name is malformed or taken.
Result<Design> rename(const Design &design, const ElementId &id, const QString &name);

/// Names a folded resource after what it joins or allows.
Design nameAfterContext(Design design, const ElementId &id);

/// Updates the names that nameAfterContext() generated to match an edit. Names that the user chose
/// stay.
Design followNames(const Design &before, Design after);

} // namespace hearth
