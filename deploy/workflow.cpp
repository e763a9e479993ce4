#include "deploy/workflow.h"

#include "core/text/tr.h"
#include "deploy/cloud/profiles.h"
#include "deploy/engine.h"
#include "deploy/takeover/takeover.h"
#include "deploy/tofu/trustedendpoints.h"
#include "importers/audit.h"

namespace hearth::deploy {
namespace {

bool mayBePlanned(const PreparedRequest &request, User &user)
{
    Diagnostics findings = request.files.diagnostics + audit::outsideFiles(request.files);
    if (const std::optional<CloudProfile> profile = storedProfile(request.cloud.name)) {
        // The review checks names against the cloud itself.
        for (const Diagnostic &warning : checkAgainst(request.design, *profile)) {
            if (warning.code != "not-in-cloud")
                findings.append(warning);
        }
    }
    if (!user.goesOnAfter(findings) || count(findings, Severity::Error) > 0)
        return false;
    if (request.tool == Tool::Heat)
        return true;

    const Diagnostics parts
        = audit::partsNeedingTrust(request.files) + questionsAboutStateEndpoint(request);
    if (!parts.isEmpty() && !user.trusts(parts))
        return false;
    if (!request.reviewOnly)
        trustStateEndpoint(request);
    return true;
}

bool hasRoutes(const Export &files)
{
    return std::ranges::any_of(files.objects.resources, [](const Resource &object) {
        return object.kind == kinds::route || object.kind == kinds::routeSet;
    });
}

/// Heat compares templates alone, so its update succeeds although an object was deleted by hand.
void requireNothingMissing(Engine &engine, const PreparedRequest &request, const Monitor &monitor)
{
    const Result<Drift> drift = engine.drift();
    if (!drift) {
        return monitor.report(
            {.text = Tr::tr("Hearth could not check whether the cloud matches the design. %1")
                         .arg(drift.error().message())});
    }
    for (const Difference &each : drift->differences)
        monitor.report({.text = Tr::tr("Drift: %1 %2").arg(each.typeName(), each.description())});
    // Without Heat's id for it, a “missing” object may just have another name in the cloud.
    const auto missing = std::ranges::find_if(drift->differences, [](const Difference &each) {
        return each.type == Difference::Type::Missing && !each.cloudId.isEmpty();
    });
    if (missing == drift->differences.end())
        return;
    throw Diagnostic{.code = "object-missing",
                     .subject = {missing->element},
                     .summary = Tr::tr("The stack was updated, but the %1 is missing from the "
                                       "cloud, and Heat has not noticed")
                                    .arg(missing->description()),
                     .remedy
                     = Tr::tr("Remove it from the design and deploy, and then add it again. Or run "
                              "“openstack stack check %1”, and deploy again.")
                           .arg(request.name)};
}

Outcome performOrThrow(Task task, DeployRequest wish, User &user, Monitor &monitor)
{
    using enum Outcome::End;
    if (task == Task::TakeOver)
        return takeOver(wish, user, monitor);
    const PreparedRequest request = prepared(wish);
    // A design with errors can still be destroyed.
    if (task == Task::Deploy && !mayBePlanned(request, user))
        return {Stopped};

    std::shared_ptr<Engine> engine = Engine::open(request, monitor).orThrow();
    if (const auto held
        = task == Task::Deploy && hasRoutes(request.files) ? engine->routeForm() : std::nullopt;
        held && std::exchange(wish.design.settings.routes, *held) != held)
        engine = Engine::open(prepared(wish), monitor).orThrow();
    if (task == Task::Watch)
        return {Done, engine->watch().orThrow()};

    const Plan plan = (task == Task::Deploy        ? engine->plan()
                           : task == Task::Destroy ? engine->planDestroy()
                                                   : engine->planRepair())
                          .orThrow();
    if (request.reviewOnly || plan.needless) {
        user.sees(plan);
        if (request.reviewOnly)
            return {Reviewed};
        const bool stands = task != Task::Destroy && plan.purpose == Plan::Purpose::Update;
        return {Needless, stands ? engine->watch().orThrow() : Report()};
    }
    if (!user.confirms(plan))
        return {Declined};
    const Report report = engine->apply().orThrow();
    if (request.tool == Tool::Heat && plan.purpose == Plan::Purpose::Update)
        requireNothingMissing(*engine, request, monitor);
    return {Done, report};
}

} // namespace

Result<Outcome> perform(Task task, const DeployRequest &request, User &user, Monitor &monitor)
{
    return attempt([&] { return performOrThrow(task, request, user, monitor); });
}

Result<Drift> findDrift(DeployRequest request, Monitor &monitor)
{
    request.reviewOnly = true;
    const Design deployed = request.record().latest().value_or(Design());
    request.design.parameters.editEach([&](Parameter &parameter) {
        const auto known = std::ranges::find(deployed.parameters, parameter.name, &Parameter::name);
        if (parameter.defaultValue.isNull() && known != deployed.parameters.end())
            parameter.defaultValue = known->defaultValue;
    });
    return attempt(
        [&] { return Engine::open(prepared(request), monitor).orThrow()->drift().orThrow(); });
}

} // namespace hearth::deploy
