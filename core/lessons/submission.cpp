#include "core/lessons/submission.h"

#include "core/changes/moves.h"

namespace hearth::lessons {

DeployedDesign::DeployedDesign(const Design &design, const ElementId &environment,
                               const Design &start)
    : deployment(design, design.importedFrom().value_or(Target::Hcl), environment)
    , objects(deployment.unrolled())
    , start(start)
{
}

Submission::Submission(const Design &start, const Design &design, const Diagnostics &problems,
                       const SubmissionDetails &details)
    : m_start(start)
    , m_design(design)
    , m_problems(problems)
    , m_details(details)
{
}

const DeployedDesign *Submission::outcome(const QString &environment) const
{
    const auto found = std::ranges::find_if(m_design.environments, [&](const Environment &each) {
        return each.name.compare(environment, Qt::CaseInsensitive) == 0;
    });
    const ElementId id = found == m_design.environments.end() ? ElementId() : found->id;
    if (!id && !environment.isEmpty())
        return nullptr;
    return &m_outcomes.try_emplace(id, m_design, id, m_start).first->second;
}

const DeployedDesign &Submission::outcomeAtStart() const
{
    return m_outcomeAtStart ? *m_outcomeAtStart
                            : m_outcomeAtStart.emplace(m_start, ElementId(), m_start);
}

const Forecast &Submission::forecast(Target target) const
{
    std::optional<Forecast> &known = m_forecasts[target];
    if (known)
        return *known;
    Design after = withMoves(m_start, m_design);
    // A source is named after its file, and handing it in under another name renames nothing.
    if (m_start.source)
        after.name = m_start.name;
    return known.emplace(predict(m_start, after, target, SecretKnowledge::allSameIn(m_design)));
}

} // namespace hearth::lessons
