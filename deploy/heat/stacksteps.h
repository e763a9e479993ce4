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

/// Adds a step for each object that changes. A loss in Heat's dry run is kept, unless the forecast
/// shows that the replacement is a false alarm.
void addStackSteps(Plan &plan, const StackEvidence &evidence, const Reporter &reporter);

} // namespace hearth::deploy
