#pragma once

#include "core/changes/forecast.h"
#include "core/deployment/deployment.h"

#include <map>

namespace hearth::lessons {

/// What a design deploys in one environment.
struct DeployedDesign {
    DeployedDesign(const Design &design, const ElementId &environment, const Design &start);

    const Deployment deployment;
    const Topology objects; ///< With the properties that they were drawn with.
    const Design &start; ///< The lesson's, whose names still count after a renaming.
};

/// A student's design, and what follows from it. Each part is worked out when a check first asks.
class Submission
{
public:
    /// The problems include those that the design silences.
    Submission(const Design &start, const Design &design, const Diagnostics &problems);
    Q_DISABLE_COPY_MOVE(Submission)

    const Diagnostics &problems() const { return m_problems; }
    /// In the environment of that name, or with the defaults; null if there is no such environment.
    const DeployedDesign *outcome(const QString &environment) const;
    const DeployedDesign &outcomeAtStart() const;
    /// Of the update from the starting design.
    const Forecast &forecast(Target target) const;

private:
    const Design m_start;
    const Design m_design;
    const Diagnostics m_problems;
    mutable std::map<ElementId, DeployedDesign> m_outcomes;
    mutable std::optional<DeployedDesign> m_outcomeAtStart;
    mutable PerTarget<std::optional<Forecast>> m_forecasts;
};

} // namespace hearth::lessons
