#pragma once

#include "deploy/heat/dryrun.h"
#include "deploy/heat/stackforecast.h"
#include "deploy/reporter.h"

namespace hearth::deploy {

/// The three things that are known before Heat begins.
struct StackEvidence {
    const HeldResources &held;
    const DryRun &dryRun;
    const StackForecast &forecast;
    const StackHistory &history;
};

/// Adds a step for each object that changes. What the dry run lists as lost stays a loss, unless it
/// is a replacement that the forecast can explain as false.
void addStackSteps(Plan &plan, const StackEvidence &evidence, const Reporter &reporter);

} // namespace hearth::deploy
