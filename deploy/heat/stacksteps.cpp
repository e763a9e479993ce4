#include "deploy/heat/stacksteps.h"

#include "core/catalog/wellknown.h"
#include "core/changes/blockdevices.h"
#include "core/changes/consequences.h"
#include "core/changes/losses.h"
#include "core/schema/schema.h"
#include "core/text/tr.h"
#include "deploy/predictedsteps.h"

namespace hearth::deploy {
namespace {

using Action = PlanStep::Action;
using Condition = HeldResource::Condition;
using Verdict = DryRun::Verdict;

QString holderOf(const QString &path)
{
    return path.section('/', 0, -2);
}

/// Whether an argument comes from another resource or from Heat itself. The dry run has no value
/// for those, and takes that for a change.
bool hasComputedArgument(const changes::Item &item, bool thatReplaces)
{
    const Resource &object = item.object;
    const auto counts = [&](const Expression &value, Effect effect) {
        return !value.isConstant() && (effect >= Effect::Replace || !thatReplaces);
    };
    const schema::Field *arguments = schema::predictedArguments(item.type);
    const auto effectOfArgument = [&](const QString &name) {
        const schema::Field *field = arguments ? arguments->field(name) : nullptr;
        return field ? field->change : Effect::Replace;
    };
    for (const auto &[name, value] : item.arguments.asKeyValueRange()) {
        if (counts(value, effectOfArgument(name)))
            return true;
    }
    // In those, a reference to a fixed value, such as a port's own address, has become that value.
    for (const auto &[name, value] : object.value(keys::written).entries()) {
        if (!NativeKey(name).isBeside() && counts(value, effectOfArgument(name)))
            return true;
    }
    return std::ranges::any_of(object.type().properties, [&](const Property &property) {
        return !property.common
            && counts(object.value(property.key), effectOf(object, property, Target::Hot));
    });
}

class StepFinder
{
public:
    StepFinder(Plan &plan, const StackEvidence &evidence, const Reporter &reporter)
        : m_plan(plan)
        , m_evidence(evidence)
        , m_reporter(reporter)
    {
    }

    void run()
    {
        QStringList paths = m_evidence.held.keys() + m_evidence.dryRun.paths();
        for (const QString &path : m_evidence.forecast.pathsAfter()) {
            if (!isInScalingGroup(path))
                paths << path;
        }
        paths.removeDuplicates();
        paths.sort();
        for (const QString &path : std::as_const(paths)) {
            for (QString holder = holderOf(path); !holder.isEmpty(); holder = holderOf(holder))
                m_holders.insert(holder);
        }
        for (const QString &path : std::as_const(paths)) {
            if (isReplacedUnforeseen(path))
                unsettleUsersOf(path);
        }
        for (const QString &path : std::as_const(paths)) {
            if (!m_holders.contains(path) && !isExternal(path))
                addStepFor(path);
        }
    }

private:
    /// Whether Heat lists a failed replacement in place of an object that still stands.
    bool isHidden(const QString &path) const
    {
        const HeldResource held = m_evidence.held.value(path);
        return held.condition <= Condition::Unfinished && m_evidence.held.contains(path)
            && !held.neverBegun && m_evidence.history.lastSeen.contains(path);
    }

    Condition conditionOf(const QString &path) const
    {
        return isHidden(path) ? Condition::Sound : m_evidence.held.value(path).condition;
    }

    Verdict verdictOn(const QString &path) const
    {
        const Verdict verdict = m_evidence.dryRun.verdictOn(path);
        return isHidden(path) && verdict != Verdict::Deleted ? Verdict::Unseen : verdict;
    }

    bool isScalingGroup(const QString &path) const
    {
        return m_evidence.held.value(path).type.endsWith("AutoScalingGroup");
    }

    bool isInScalingGroup(const QString &path) const
    {
        return path.contains('/')
            && (isScalingGroup(holderOf(path)) || isInScalingGroup(holderOf(path)));
    }

    /// The members of a scaling group have random names. The forecast knows its first as “0”.
    QString forecastPathOf(const QString &path) const
    {
        if (!path.contains('/'))
            return path;
        return forecastPathOf(holderOf(path)) + '/'
            + (isScalingGroup(holderOf(path)) ? "0" : path.section('/', -1));
    }

    const changes::Item *before(const QString &path) const
    {
        return m_evidence.forecast.before(forecastPathOf(path));
    }
    const changes::Item *after(const QString &path) const
    {
        return m_evidence.forecast.after(forecastPathOf(path));
    }

    bool isExternal(const QString &path) const
    {
        return (before(path) || after(path)) && (!before(path) || before(path)->object.isExisting())
            && (!after(path) || after(path)->object.isExisting());
    }

    /// An unsure prediction yields to the dry run, which compares the real values and misses no
    /// change.
    std::optional<Prediction> predictionFor(const QString &path) const
    {
        const StackHistory &history = m_evidence.history;
        const std::optional<Prediction> prediction = m_evidence.forecast.predictionFor(
            forecastPathOf(path),
            isHidden(path) ? history.lastSeen[path] : history.revisions.size());
        const bool refuted = prediction && !prediction->isSure()
            && (verdictOn(path) == Verdict::Unchanged
                || (verdictOn(path) == Verdict::Updated
                    && prediction->effect() >= Effect::Replace));
        return refuted ? std::nullopt : prediction;
    }

    bool isWanted(const QString &path) const
    {
        if (m_plan.purpose == Plan::Purpose::Destroy || verdictOn(path) == Verdict::Deleted)
            return false;
        return verdictOn(path) != Verdict::Unseen || after(path)
            || (!before(path) && m_evidence.held.contains(path));
    }

    /// The import rewrites a retired type in both templates, so the forecast misses that.
    bool changesType(const QString &path) const
    {
        const QString type = m_evidence.held.value(path).type;
        return after(path) && type.startsWith("OS::") && type != after(path)->type;
    }

    /// Whether the dry run's verdict follows from a computed argument alone.
    bool canExplain(const QString &path) const
    {
        return m_evidence.forecast.blindSpots().isEmpty() && before(path) && after(path)
            && !changesType(path)
            && hasComputedArgument(*after(path), verdictOn(path) == Verdict::Replaced);
    }

    bool isReplacedUnforeseen(const QString &path) const
    {
        const auto prediction = predictionFor(path);
        if (prediction && predictedAction(*prediction) >= Action::Replace)
            return false;
        if (conditionOf(path) == Condition::Sound)
            return verdictOn(path) == Verdict::Replaced && !canExplain(path);
        return verdictOn(path) == Verdict::Replaced
            || (verdictOn(path) == Verdict::Unseen && !m_holders.contains(path));
    }

    /// What uses an object that really is replaced may be replaced for that reason.
    void unsettleUsersOf(const QString &path)
    {
        for (QString used = path; !used.isEmpty(); used = holderOf(used)) {
            for (const QString &user : m_evidence.held.value(used).requiredBy) {
                if (!m_evidence.held.contains(path) || m_unsettled.contains(user))
                    continue;
                m_unsettled.insert(user);
                unsettleUsersOf(user);
            }
        }
    }

    bool isUnsettled(const QString &path) const
    {
        return !path.isEmpty() && (m_unsettled.contains(path) || isUnsettled(holderOf(path)));
    }

    void addStepFor(const QString &path)
    {
        const Condition condition = conditionOf(path);
        const bool mayHideAnObject = condition <= Condition::Unfinished
            && !m_evidence.history.isWhole && m_evidence.held.contains(path)
            && !m_evidence.held[path].neverBegun;
        if (condition == Condition::Absent && !mayHideAnObject) {
            if (!isWanted(path))
                return;
            PlanStep step = m_reporter.step(Action::Create, path);
            if (const auto prediction = predictionFor(path);
                prediction && prediction->effect() == Effect::Refuse)
                explainByPrediction(step, *prediction, m_plan);
            return m_plan.steps.append(step);
        }

        PlanStep step = m_reporter.step(isWanted(path) ? Action::Replace : Action::Delete, path);
        if (mayHideAnObject) {
            step.sure = false;
            step.reasons << Tr::tr("Its creation failed earlier. If it was meant to replace an "
                                   "older object, Heat may delete that object now.");
        } else if (condition == Condition::Unfinished) {
            step.old = PlanStep::OldObject::NeverFinished;
        } else if (isWanted(path) && !decideChange(step)) {
            return;
        } else if (const auto prediction = predictionFor(path);
                   prediction && !isWanted(path) && m_plan.purpose != Plan::Purpose::Destroy) {
            explainByPrediction(step, *prediction, m_plan);
        }
        addOutcome(step);
        m_plan.steps.append(step);
    }

    /// For an object that stays in the template. False if nothing happens to it.
    bool decideChange(PlanStep &step)
    {
        const QString &path = step.resource;
        const auto prediction = predictionFor(path);
        const bool predicted = prediction && predictedAction(*prediction);
        if (predicted) {
            // Heat can delete a rule that is still in the template, along with its group's other
            // rules.
            const Action action = predictedAction(*prediction).value_or(Action::Update);
            step.action = action == Action::Delete
                ? action
                : std::clamp(action, Action::Update, Action::Replace);
            step.sure = prediction->isSure();
            explainByPrediction(step, *prediction, m_plan);
        }

        const Verdict verdict = verdictOn(path);
        const bool failed = conditionOf(path) == Condition::Failed;
        const bool explained = canExplain(path) && !failed && !isUnsettled(path);
        const bool listed = verdict == Verdict::Replaced || verdict == Verdict::Recreated;
        if (predicted && step.action >= Action::Replace) {
            step.sure |= listed && m_evidence.forecast.blindSpots().isEmpty() && !canExplain(path);
        } else if (verdict == Verdict::Replaced && explained) {
            m_plan.falseReplacements << step.title;
            return predicted;
        } else if (listed || ((failed || changesType(path)) && verdict == Verdict::Unseen)) {
            step.action = Action::Replace;
            step.sure = verdict == Verdict::Recreated;
            step.reasons
                << (failed
                        ? Tr::tr("It is in a failed state, and Heat replaces most such resources.")
                        : step.sure ? Tr::tr("Heat replaces the nested stack that holds it.")
                                    : Tr::tr("Heat's preview lists it as replaced, and Hearth "
                                             "cannot rule that out."));
        } else if (!predicted && verdict == Verdict::Updated && !explained) {
            step.action = Action::Update;
            step.sure = false;
            step.reasons << (m_evidence.held[path].type == "OS::Nova::Server"
                                     && !m_evidence.forecast.blindSpots().isEmpty()
                                 ? Tr::tr("Heat's preview lists it as updated. That may mean a "
                                          "rebuild, which erases the root disk.")
                                 : Tr::tr("Heat's preview lists it as updated."));
        } else {
            return predicted;
        }
        return true;
    }

    void addOutcome(PlanStep &step) const
    {
        const changes::Item *item = before(step.resource);
        if (item && step.title == step.resource && !item->object.isNative())
            step.title = item->noun() + ' ' + item->name;
        if (!item || !changes::bootsFromLastingVolume(*item))
            step.holds = lossOfType(item ? item->type : m_evidence.held[step.resource].type)
                             .value_or(Loss::None);
        if (step.action < Action::Replace || step.old == PlanStep::OldObject::NeverFinished)
            return;
        // A retained nested stack keeps all that is in it, unless that leaves it by an update.
        for (QString path = step.resource; !path.isEmpty(); path = holderOf(path)) {
            if (m_evidence.forecast.isRetained(forecastPathOf(path))
                && (path == step.resource || !isWanted(path)))
                return step.keepOldObject();
        }
    }

    Plan &m_plan;
    const StackEvidence &m_evidence;
    const Reporter &m_reporter;
    QSet<QString> m_holders;
    QSet<QString> m_unsettled;
};

} // namespace

void addStackSteps(Plan &plan, const StackEvidence &evidence, const Reporter &reporter)
{
    StepFinder(plan, evidence, reporter).run();
}

} // namespace hearth::deploy
