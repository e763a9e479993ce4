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

/// The files of a HOT template or a folder of HCL, by their paths from its folder. The root
/// template has the empty path, since a student may hand it in under any name.
using SourceTexts = QMap<QString, QString>;

/// What checks read besides the two designs and the problems.
struct SubmissionDetails {
    PerTarget<Diagnostics> problemsOfExports = {};
    // Both are empty for a design file.
    SourceTexts textsAtStart = {};
    SourceTexts texts = {};
};

/// A student's design, and what follows from it. Each part is worked out when a check first asks.
class Submission
{
public:
    /// The problems include those that the design silences.
    Submission(const Design &start, const Design &design, const Diagnostics &problems,
               const SubmissionDetails &details = {});
    Q_DISABLE_COPY_MOVE(Submission)

    const Diagnostics &problems() const { return m_problems; }
    const Diagnostics &problemsOfExport(Target target) const
    {
        return m_details.problemsOfExports[target];
    }
    const SourceTexts &texts() const { return m_details.texts; }
    const SourceTexts &textsAtStart() const { return m_details.textsAtStart; }
    /// In the environment of that name, or with the defaults; null if there is no such environment.
    const DeployedDesign *outcome(const QString &environment) const;
    const DeployedDesign &outcomeAtStart() const;
    /// Of the update from the starting design.
    const Forecast &forecast(Target target) const;

private:
    const Design m_start;
    const Design m_design;
    const Diagnostics m_problems;
    const SubmissionDetails m_details;
    mutable std::map<ElementId, DeployedDesign> m_outcomes;
    mutable std::optional<DeployedDesign> m_outcomeAtStart;
    mutable PerTarget<std::optional<Forecast>> m_forecasts;
};

} // namespace hearth::lessons
