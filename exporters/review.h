#pragma once

#include "core/deployment/export.h"
#include "core/model/design.h"

namespace hearth {

/// All that is wrong with a design, and the files that it gives nevertheless.
struct Review {
    Diagnostics diagnostics; ///< For all the targets that were asked for.
    /// Each with every diagnostic that bears on it. Empty for targets that were not asked for.
    PerTarget<Export> exports;
};

Review review(const Design &design, const QList<Target> &targets = {Target::Hot, Target::Hcl});

} // namespace hearth
