#pragma once

#include "core/deployment/deployment.h"
#include "core/deployment/export.h"
#include "exporters/format.h"

#include <stop_token>

namespace hearth {

/// All that is wrong with a design, and the files that it gives nevertheless.
struct Review {
    Diagnostics diagnostics; ///< For all the targets that were asked for.
    /// Each with every diagnostic that bears on it. Empty for targets that were not asked for.
    PerTarget<Export> exports;
    Diagnostics silenced;
    /// Of the environment that was asked for, or else of the defaults.
    std::shared_ptr<const Deployment> deployment;
};

/// Checks one environment, where the empty id stands for the defaults, or else all of them.
/// Once `stop` is requested it ends soon, and its result means nothing.
Review review(const Design &design, const QList<Target> &targets = {Target::Hot, Target::Hcl},
              const std::optional<ElementId> &environment = {}, const std::stop_token &stop = {});

/// The files, with every diagnostic that bears on them in any environment.
Export exportAs(const Design &design, Format format);

} // namespace hearth
