#include "deploy/predictedsteps.h"

#include "core/text/tr.h"

namespace hearth::deploy {

std::optional<PlanStep::Action> predictedAction(const Prediction &prediction)
{
    for (const Cause &cause : prediction.causes) {
        if (const auto action = PlanStep::actionFor(cause.effect))
            return action;
    }
    return prediction.effect() == Effect::Refuse ? std::optional(PlanStep::Action::Update)
                                                 : std::nullopt;
}

void explainByPrediction(PlanStep &step, const Prediction &prediction, Plan &plan)
{
    if (step.title == step.resource && !prediction.noun.contains("::")
        && !prediction.noun.contains('_'))
        step.title = prediction.noun + ' ' + prediction.name;
    for (const Cause &cause : prediction.causes) {
        if (cause.effect != Effect::Ignore)
            step.reasons << cause.text + '.';
    }
    step.reasons += prediction.warnings;
    step.reasons.removeAll(Tr::tr("The old object stays in the cloud, but is no longer managed."));
    step.reasons.removeDuplicates();
    if (prediction.effect() != Effect::Refuse || !prediction.isSure())
        return;
    step.wouldFail = true;
    plan.obstacles.append({.code = "would-fail",
                           .subject = {step.element()},
                           .summary = Tr::tr("The update would fail at the %1").arg(step.title),
                           .remedy = prediction.causes.first().text + '.'});
}

} // namespace hearth::deploy
