#include "gui/learning/playbackposition.h"

#include "core/deployment/objectaddress.h"
#include "core/text/tr.h"
#include "gui/canvas/changeoverlay.h"

namespace hearth {

using namespace walk;
using Tone = Highlight::Tone;

PlaybackPosition::PlaybackPosition(const Walk &walk, const WalkOutcome &outcome, int position)
    : m_walk(walk)
    , m_outcome(outcome)
    , m_position(position)
    , m_waveCount(walk.waveCount())
    , m_undone(outcome.undone.begin(), outcome.undone.end())
{
}

std::optional<Highlight> PlaybackPosition::stateOf(qsizetype index) const
{
    const WalkStep &step = m_walk.steps[index];
    if (step.wave == 0 || step.wave > m_position)
        return {};
    if (isRolledBack() && m_undone.contains(index))
        return Highlight{Tone::Unknown, Tr::tr("rolled back")};
    switch (m_outcome.states[index]) {
    case StepState::Failed: return Highlight{Tone::Blocked, Tr::tr("fails")};
    case StepState::Blocked: return Highlight{Tone::Unknown, Tr::tr("blocked")};
    case StepState::NotStarted: return Highlight{Tone::Unknown, Tr::tr("not started")};
    case StepState::Done: break;
    }
    if (step.wave == m_position)
        return Highlight{Tone::Running, step.verb()};
    return Highlight{Tone::Open,
                     step.action == Effect::Create       ? Tr::tr("created")
                         : step.action == Effect::Delete ? Tr::tr("deleted")
                                                         : Tr::tr("updated")};
}

QHash<ElementId, Highlight> PlaybackPosition::highlights(const Document &document,
                                                         const Diagram &former) const
{
    // A failure matters most, then work in progress, and then the node's own object.
    using Weight = std::tuple<bool, bool, bool, bool, int>;
    QHash<ElementId, Weight> weights;
    QHash<ElementId, Highlight> lit;
    for (qsizetype index = 0; index < m_walk.steps.size(); ++index) {
        const WalkStep &step = m_walk.steps[index];
        const ObjectAddress address = ObjectAddress::fromId(step.object);
        const ElementId drawn = drawnId(address.stepInside(document.trail()).element);
        const ElementId node = nodeOf(drawn, document, former);
        std::optional<Highlight> state = stateOf(index);
        const bool own = node == address.last();
        if (!state || !node)
            continue;
        if (drawn != node)
            lit.insert(drawn, *state);
        const Weight weight{state->tone == Tone::Blocked, state->tone == Tone::Running, own,
                            state->tone == Tone::Unknown, step.wave};
        if (weight < weights.value(node))
            continue;
        if (!own)
            state->text = step.noun.section(' ', -1) + ": " + state->text;
        weights.insert(node, weight);
        lit.insert(node, *state);
    }
    return lit;
}

} // namespace hearth
