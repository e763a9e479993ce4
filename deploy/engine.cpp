#include "deploy/engine.h"

#include "core/text/tr.h"
#include "deploy/heat/heat.h"
#include "deploy/offerednames.h"
#include "deploy/tofu/tofu.h"

namespace hearth::deploy {
namespace {

/// A server that stays as it is does not need its image, which the cloud may have retired.
bool needsOffer(const PlanStep &step, Offering offering)
{
    using enum PlanStep::Action;
    return step.action == Create || step.action == Replace
        || (step.action == Rebuild && offering != Offering::KeyPairs)
        || (step.action == Resize && offering == Offering::Flavors);
}

} // namespace

Result<std::shared_ptr<Engine>> Engine::open(const PreparedRequest &request, Monitor &monitor)
{
    static const QRegularExpression stackName(R"(\A[A-Za-z][A-Za-z0-9_-]{0,99}\z)");
    if (!request.name.contains(stackName)) {
        return Diagnostic{
            .code = "invalid-name",
            .summary = Tr::tr("A deployment cannot be named “%1”").arg(request.name),
            .remedy
            = Tr::tr("Start with a letter, and use up to 100 letters, digits, “_” and “-”.")};
    }
    return attempt([&] {
        return request.tool == Tool::Heat ? openHeat(request, monitor) : openTofu(request, monitor);
    });
}

Result<Plan> Engine::planWith(Plan (Engine::*make)())
{
    const Result<Plan> result = attempt([&] {
        Plan plan = (this->*make)();
        enforceSafeguards(plan);
        std::ranges::sort(plan.steps, {}, &PlanStep::title);
        std::ranges::stable_sort(plan.steps, std::greater(), &PlanStep::gravity);
        plan.obstacles = tidied(plan.obstacles);
        return plan;
    });
    m_planned = result && !m_request.reviewOnly ? make : nullptr;
    m_creates = result && result->purpose == Plan::Purpose::Create;
    return result;
}

Result<Plan> Engine::plan()
{
    const Result<Plan> plan = planWith(&Engine::planWithNamesChecked);
    if (plan && plan->needless && !m_request.reviewOnly) {
        beginRecord();
        m_request.record().finish();
    }
    return plan;
}

Plan Engine::planWithNamesChecked()
{
    const QList<MissingName> missing
        = findMissingNames(m_session, objectsWithNamesOf(m_request.design));
    const Result<Plan> made = attempt([this] { return doPlan(); });
    for (const MissingName &name : missing) {
        if (!made && made.error().subject == name.error.subject) {
            Diagnostic error = made.error();
            error.remedy = name.error.remedy;
            throw error;
        }
        // When a key pair's parameter breaks its constraint, Heat does not say the value.
        if (!made && name.offering == Offering::KeyPairs
            && made.error().summary.contains(explanationOf(TextFormat::KeyPair).chopped(1))) {
            Diagnostic error = name.error;
            error.code = made.error().code;
            throw error;
        }
    }

    Plan plan = made.orThrow();
    QMultiHash<ElementId, const MissingName *> byObject;
    for (const MissingName &name : missing)
        byObject.insert(name.object, &name);
    for (PlanStep &step : plan.steps) {
        for (const MissingName *name : byObject.values(step.address.toId())) {
            if (!needsOffer(step, name->offering))
                continue;
            step.wouldFail = true;
            step.reasons.prepend(name->error.message());
            plan.obstacles.append(name->error);
        }
    }
    return plan;
}

Safeguards Engine::safeguards() const
{
    return {m_request.design, m_request.record().latest(), targetOf(m_request.tool)};
}

void Engine::enforceSafeguards(const Plan &plan) const
{
    const Safeguards marks = safeguards();
    for (const PlanStep &step : plan.steps) {
        const bool ends
            = step.action >= PlanStep::Action::Replace || step.old == PlanStep::OldObject::Kept;
        if (!ends || step.old == PlanStep::OldObject::NeverFinished)
            continue;
        const Safeguards::Mark mark = marks.markOf(step.resource, plan.purpose);
        if (mark == Safeguards::Mark::Protect)
            throw protectionOf(step);
        if (mark == Safeguards::Mark::Keep && step.losesSomething()) {
            throw Diagnostic{
                .code = "protected",
                .subject = {step.element()},
                .summary = Tr::tr("The %1 has “Keep on delete”, but that setting is not deployed "
                                  "yet, so Heat would delete it. Nothing was changed")
                               .arg(step.title),
                .remedy
                = Tr::tr("Deploy “Keep on delete” first, without other changes to that resource.")};
        }
    }
}

void Engine::beginRecord()
{
    Record record = m_request.record();
    if (m_creates)
        record.forget();
    if (const Result<> written = record.begin(m_request.design); !written) {
        m_reporter.note(
            Tr::tr(
                "Hearth could not record this deployment, so it cannot predict the next update. %1")
                .arg(written.error().message()));
    }
}

Result<Report> Engine::apply()
{
    const auto planned = std::exchange(m_planned, nullptr);
    if (!planned) {
        return Diagnostic{.code = "no-plan",
                          .summary = Tr::tr("There is no plan to carry out"),
                          .remedy = Tr::tr("Review the changes again.")};
    }
    if (planned == &Engine::planWithNamesChecked)
        beginRecord();
    const Result<Report> result = attempt([this] { return doApply(); });
    if (result && planned == &Engine::doPlanDestroy)
        m_request.record().forget();
    else if (result)
        m_request.record().finish();
    return result;
}

Result<Report> Engine::watch()
{
    m_planned = nullptr;
    const Result<Report> result = attempt([this] { return doWatch(); });
    // Only Heat can finish an update while Hearth is not running.
    if (result && m_request.tool == Tool::Heat)
        m_request.record().finish();
    return result;
}

Result<Drift> Engine::drift()
{
    return attempt([this] {
        const HeldIds held = heldIds();
        const Target target = targetOf(m_request.tool);
        return driftOf(m_request.design, target, held,
                       readProjectFor(m_request.design, target, held, m_session));
    });
}

Plan Engine::emptyPlan(Plan::Purpose purpose) const
{
    return {.purpose = purpose,
            .name = m_request.name,
            .tool = titleOf(m_request.tool),
            .cloud = m_request.cloud.name,
            .region = m_session.region(),
            .project = m_session.projectName()};
}

} // namespace hearth::deploy
