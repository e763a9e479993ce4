#include "cli/invocation.h"
#include "core/changes/moves.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "core/walk/walkoutcome.h"
#include "exporters/review.h"

namespace hearth::cli {
namespace {

using namespace walk;

/// Finds a step by the tool's address, or by kind and name. For a replacement, it returns the
/// earlier of the two steps.
Result<qsizetype> stepNamed(const Walk &walk, const QString &name)
{
    QStringList names;
    for (const qsizetype index : walk.stepsInOrder()) {
        const WalkStep &step = walk.steps[index];
        names << step.noun + ' ' + step.name;
        if (name == names.last() || name == step.address)
            return index;
    }
    return Diagnostic{.code = "dangling-reference",
                      .summary = Tr::tr("No step concerns a resource called “%1”").arg(name),
                      .remedy = suggestion(name, names)};
}

QJsonObject describeStep(const Walk &walk, qsizetype index, StepState state, const Invocation &run)
{
    static const QStringList origins
        = {"reference", "stated", "hidden", "hidden-known-to-heat", "heat", "tool"};
    const WalkStep &step = walk.steps[index];
    run.say("  " + step.title()
            + (state == StepState::Done ? "" : ": " + stepStateNames[int(state)]));
    if (!step.refusal.isEmpty())
        run.say("      " + step.refusal + '.');
    QJsonArray waits;
    for (const Wait &wait : walk.waitsOf(index)) {
        const WalkStep &other = walk.steps[wait.on];
        run.say("      "
                + Tr::tr("after %1: %2. %3")
                      .arg(other.title(), wait.reason, wait.provenance())
                      .trimmed());
        waits.append(QJsonObject{{"address", other.address},
                                 {"action", effectNames[int(other.action)]},
                                 {"reason", wait.reason},
                                 {"origin", origins[int(wait.origin)]}});
    }
    return {{"resource", step.name},
            {"address", step.address},
            {"action", effectNames[int(step.action)]},
            {"wave", step.wave},
            {"fate", stepStateNames[int(state)]},
            {"after", waits}};
}

} // namespace

ExitStatus runWalk(const Options &options)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);
    const std::optional<Design> before
        = options.earlier.isEmpty() ? std::nullopt : run.loadEarlier();
    if (!before && !options.earlier.isEmpty())
        return run.finish(ExitStatus::BadInput);

    const Design &design = run.design();
    const Target target = options.tool == "heat" ? Target::Hot : Target::Hcl;
    const Walk walk = before ? updateOf(*before, withMoves(*before, design), target)
        : options.teardown   ? teardownOf(design, target)
                             : creationOf(design, target);
    std::optional<qsizetype> failing;
    if (!options.failing.isEmpty()) {
        const Result<qsizetype> step = stepNamed(walk, options.failing);
        if (!step) {
            run.reportIn(options.input, step.error());
            return run.finish(ExitStatus::BadInput);
        }
        failing = *step;
    }

    const Diagnostics found = run.reportChecks(review(design, {target}, ElementId()).diagnostics);
    const WalkOutcome outcome = outcomeOf(walk, failing);
    run.say(Tr::tr("This is a simulation: nothing is deployed."));
    QJsonArray steps;
    for (int wave = 1, last = walk.waveCount(); wave <= last; ++wave) {
        run.say(Tr::tr("Wave %1").arg(wave));
        for (const qsizetype step : walk.stepsIn(wave))
            steps.append(describeStep(walk, step, outcome.states[step], run));
    }
    run.say((QStringList{outcome.summary, outcome.rollback} + walk.caveats).join(' ').simplified());
    run.setField("steps", steps);
    return run.finish(count(found, Severity::Error) > 0 ? ExitStatus::Failed : ExitStatus::Fine);
}

} // namespace hearth::cli
