#include "core/walk/walkoutcome.h"

#include "core/changes/forecast.h"
#include "core/text/tr.h"
#include "core/text/wording.h"

namespace hearth::walk {
namespace {

QList<StepState> statesOf(const Walk &walk, std::optional<qsizetype> failing)
{
    QList<StepState> states(walk.graph.size(), StepState::Done);
    const QList<QList<qsizetype>> followers = walk.followers();
    for (int wave = 1, last = walk.waveCount(); wave <= last; ++wave) {
        const bool stopped = walk.target == Target::Hot && states.contains(StepState::Failed);
        QList<qsizetype> pending;
        for (const qsizetype step : walk.stepsIn(wave)) {
            if (states[step] == StepState::Done && stopped) {
                states[step] = StepState::NotStarted;
            } else if (states[step] == StepState::Done
                       && (step == failing || !walk.steps[step].refusal.isEmpty())) {
                states[step] = StepState::Failed;
                pending += followers[step];
            }
        }
        while (!pending.isEmpty()) {
            const qsizetype node = pending.takeLast();
            if (std::exchange(states[node], StepState::Blocked) != StepState::Blocked)
                pending += followers[node];
        }
    }
    return states.first(walk.steps.size());
}

QString inHeat(const Walk &walk)
{
    const QString status = QStringList{"CREATE", "UPDATE", "DELETE"}[int(walk.journey)] + "_FAILED";
    return Tr::tr("Heat finishes the steps that are running, and starts no more. The stack is %1, "
                  "and keeps its objects until you update or delete it.")
        .arg(status);
}

QString inOpenTofu(const Walk &walk, const QList<StepState> &states, const WalkStep &failed)
{
    QStringList sentences = {Tr::tr(
        "OpenTofu continues with the steps that do not depend on it, and rolls nothing back.")};
    const qsizetype done = states.count(StepState::Done);
    sentences << (walk.journey == Journey::Update
                      ? Tr::tr("Its state records what was done.")
                      : Tr::tr("Its state holds %1.")
                            .arg(counted(walk.journey == Journey::Creation ? done
                                                                           : states.size() - done,
                                         Tr::tr("object"))));
    if (failed.action == Effect::Create)
        sentences << Tr::tr("If the cloud gave the %1 %2 an id before it failed, the state holds "
                            "it as tainted, and the next run replaces it.")
                         .arg(failed.noun, failed.name);
    return (sentences << Tr::tr("The next run continues from there.")).join(' ');
}

} // namespace

WalkOutcome outcomeOf(const Walk &walk, std::optional<qsizetype> failing)
{
    const QString tool = toolTitle(walk.target);
    if (!walk.stepsIn(0).isEmpty()) {
        return {.states = QList<StepState>(walk.steps.size(), StepState::NotStarted),
                .summary
                = Tr::tr("Some objects wait for each other in a circle, so %1 does not start.")
                      .arg(tool)};
    }

    WalkOutcome result{statesOf(walk, failing)};
    const QList<qsizetype> order = walk.stepsInOrder();
    const auto first = std::ranges::find(order, StepState::Failed,
                                         [&](qsizetype step) { return result.states[step]; });
    if (first == order.end()) {
        result.summary = walk.steps.isEmpty()
            ? Tr::tr("%1 has nothing to do.").arg(tool)
            : Tr::tr("%1 takes %2 in %3.")
                  .arg(tool, counted(walk.steps.size(), Tr::tr("step")),
                       counted(walk.waveCount(), Tr::tr("wave")));
        return result;
    }

    const WalkStep &failed = walk.steps[*first];
    result.summary
        = Tr::tr("“%1” fails, which blocks %2.")
              .arg(failed.title(), counted(result.states.count(StepState::Blocked), Tr::tr("step")))
        + ' '
        + (walk.target == Target::Hot ? inHeat(walk) : inOpenTofu(walk, result.states, failed));
    if (walk.target == Target::Hcl || walk.journey == Journey::Teardown)
        return result;

    for (int wave = failed.wave; wave > 0; --wave) {
        for (const qsizetype step : walk.stepsIn(wave)) {
            if (result.states[step] == StepState::Done || result.states[step] == StepState::Failed)
                result.undone << step;
        }
    }
    result.rollback = walk.journey == Journey::Creation
        ? Tr::tr("With --enable-rollback, Heat then deletes everything that it created, and the "
                 "empty stack is ROLLBACK_COMPLETE.")
        : Tr::tr("With --rollback enabled, Heat then returns to the old template: it deletes what "
                 "is new, and reverts what it changed. Anything that it deleted or rebuilt comes "
                 "back without its data.");
    return result;
}

} // namespace hearth::walk
