#pragma once

#include "core/deployment/deployment.h"
#include "core/deployment/export.h"
#include "exporters/format.h"

#include <future>
#include <stop_token>

namespace hearth {

/// All the problems of a design, and the exported files, which are made even if there are errors.
struct Review {
    Diagnostics diagnostics; ///< For all the targets that were asked for.
    /// Each with every diagnostic that bears on it. Empty for targets that were not asked for.
    PerTarget<Export> exports;
    Diagnostics silenced;
    /// Of the environment that was asked for, or else of the defaults.
    std::shared_ptr<const Deployment> deployment;
    Diagnostics firstFound = {}; ///< What ReviewWatch::tellsFirst was given.
};

/// For a review that somebody waits for.
struct ReviewWatch {
    /// When a stop is requested, the review ends early and its result must be discarded.
    std::stop_token stop = {};
    /// Called on another thread with what the rules find for one tool, before the review ends.
    std::function<void(const Diagnostics &)> tellsFirst = {};
    /// If set, the exports are written from this: the design with its moves, which no rule reads
    /// and the first findings need not wait for.
    std::shared_future<Design> toWrite = {};
};

/// What a review for both tools gives to ReviewWatch::tellsFirst, worked out on this thread alone.
Diagnostics firstFindings(const Design &design, const ElementId &environment);

/// The early findings of a new review, plus the findings of the last review's later steps, for
/// showing until the new one ends.
Diagnostics provisionalFindings(const Diagnostics &firstFound, const Review &last);

/// Checks one environment, where the empty id stands for the defaults, or else all of them.
Review review(const Design &design, const QList<Target> &targets = {Target::Hot, Target::Hcl},
              const std::optional<ElementId> &environment = {}, const ReviewWatch &watch = {});

/// The files, with every diagnostic that bears on them in any environment.
Export exportAs(const Design &design, Format format);

} // namespace hearth
