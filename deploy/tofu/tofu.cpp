#include "deploy/tofu/tofu.h"

#include "core/text/tr.h"
#include "deploy/tofu/providerblock.h"
#include "deploy/tofu/statelocation.h"
#include "deploy/tofu/stateowner.h"
#include "deploy/tofu/tofuprocess.h"
#include "deploy/tofu/tofusteps.h"

#include "deploy/heat/stack.h"
#include "deploy/live/matching.h"
#include "importers/hcl/sourcestate.h"

namespace hearth::deploy {
namespace {

const QString importsFile = "hearth_imports.tf";

class TofuEngine : public Engine
{
public:
    TofuEngine(const PreparedRequest &given, Monitor &monitor, const QString &program)
        : Engine(given, monitor)
        , m_folder(given)
        , m_tofu(program, m_folder.path(), request(), session(), reporter())
    {
    }

    ~TofuEngine() override { removePlanFile(); }

private:
    using Purpose = Plan::Purpose;

    /// It holds secrets.
    void removePlanFile() const
    {
        if (m_folder.isClaimed())
            QDir(m_folder.path()).remove(planFile);
    }

    Plan doPlan() override
    {
        if (!request().sourceFolder.isEmpty()
            && QFileInfo(request().sourceFolder) == QFileInfo(m_folder.shownPath())) {
            throw Diagnostic{.code = "file-in-the-way",
                             .summary = Tr::tr(
                                 "The state folder cannot be the folder that holds your HCL files"),
                             .remedy = Tr::tr("Choose another state folder. Hearth still finds a "
                                              "state next to your files, and updates it there.")};
        }
        m_folder.claim(request().name, session());
        m_folder.write(request().files);
        m_planned = request().files;
        // While nothing is deployed, there is no state to take along to another backend.
        const bool isBlank = appliedFilesIn(m_folder.path()).files.isEmpty()
            && !hcl::holdsLocalState(m_folder.path());
        initialize(followSourceState(request(), m_folder) || isBlank);

        const Record record = request().record();
        const std::optional<Design> deployed
            = record.isUnfinished() ? std::nullopt : record.deployed();
        // The plan sees whether a secret changes.
        m_forecast = deployed ? predict(withoutKeep(*deployed), withoutKeep(request().design),
                                        Target::Hcl, SecretKnowledge::allSameIn(request().design))
                              : Forecast();
        Plan plan = makePlan(Purpose::Update, request().design);
        if (importWhatIsThere(plan))
            plan = makePlan(Purpose::Update, request().design);
        if (plan.needless)
            m_folder.noteApplied(m_planned); // They may differ in what they protect.
        if (plan.purpose == Purpose::Create && request().stateChoice != StateChoice::StartNew)
            refuseToDuplicateStack();
        return plan;
    }

    /// The cloud refuses a second rule or wire like one that was added by hand, so that one is
    /// imported. Gives whether there is any.
    bool importWhatIsThere(const Plan &plan)
    {
        const ElementList<Resource> &objects = request().files.objects.resources;
        QSet<QString> created;
        for (const PlanStep &step : plan.steps) {
            const Resource *object = objects.find(step.address.toId());
            if (step.action != PlanStep::Action::Create || !object || !object->type().isReadable())
                continue;
            const Resource *owner = objects.find(object->link(object->type().ends.value(0)));
            if (owner && !owner->isExisting())
                created << step.resource;
        }
        if (created.isEmpty() || plan.purpose != Purpose::Update
            || std::ranges::count(plan.steps, PlanStep::Action::Replace, &PlanStep::action) > 0)
            return false;
        const HeldIds held = idsInState();
        QList<Match> matches = matchObjects(
            request().design, held, readProjectFor(request().design, Target::Hcl, held, session()),
            session());
        // The state may hold it under another address, which the plan then deletes.
        matches.removeIf([&](const Match &match) {
            return match.importId.isEmpty() || !created.contains(match.item.address)
                || std::ranges::count(held, match.importId.section('/', -1), &HeldId::cloudId) > 0;
        });
        return !matches.isEmpty()
            && m_folder.setExtraFile(importsFile, importBlocksFor(matches).content.text());
    }

    void refuseToDuplicateStack()
    {
        const auto stacks = attempt([this] { return listStacks(session(), request().name); });
        if ((!stacks && isUnavailable(stacks.error())) || stacks.orThrow().isEmpty())
            return;
        throw Diagnostic{
            .code = "stack-exists",
            .summary = Tr::tr("Heat already has a stack named %1, and this would create its "
                              "objects a second time")
                           .arg(request().name),
            .remedy = Tr::tr("To move them to %1, run “hearth takeover %2 --design INPUT”. For a "
                             "second, separate deployment, pass --new-state.")
                          .arg(titleOf(request().tool), request().name)};
    }

    Plan doPlanDestroy() override
    {
        openDeployed();
        m_planned = {};
        const Design design = request().record().latest().value_or(request().design);
        const auto plan = attempt([&] { return makePlan(Purpose::Destroy, design, {"-destroy"}); });
        if (plan || !m_tofu.hasLookupFailed())
            return plan.orThrow();
        // A server must still be deletable after the cloud has retired its image.
        reporter().note(Tr::tr(
            "A lookup in the cloud failed, so the deletion is planned from the state only."));
        return makePlan(Purpose::Destroy, design, {"-destroy", "-refresh=false"});
    }

    Plan doPlanRepair() override
    {
        m_planned = openDeployed();
        if (m_planned.files.isEmpty())
            throw notDeployed();
        Plan plan
            = makePlan(Purpose::Update, request().record().latest().value_or(request().design));
        if (!plan.needless)
            plan.notes << Tr::tr("The cloud was changed outside this deployment (drift). This plan "
                                 "restores what was deployed.");
        return plan;
    }

    Report doWatch() override
    {
        openDeployed();
        const Report found = results();
        if (found.addresses.isEmpty())
            throw notDeployed();
        return found;
    }

    HeldIds heldIds() override
    {
        openDeployed();
        const HeldIds ids = idsInState();
        if (ids.isEmpty())
            throw notDeployed();
        return ids;
    }

    HeldIds idsInState()
    {
        HeldIds ids;
        addIds(ids, m_tofu.document({"show", "-json"}).value("values")["root_module"]);
        return ids;
    }

    void addIds(HeldIds &ids, const QJsonValue &module) const
    {
        for (const QJsonValue entry : module["resources"].toArray()) {
            // The id of a record set starts with that of its zone.
            if (entry["mode"] == "managed" && entry["type"].toString().startsWith("openstack_"))
                ids.append({request().files.locate(entry["address"].toString()),
                            entry["values"]["id"].toString().section('/', -1)});
        }
        for (const QJsonValue child : module["child_modules"].toArray())
            addIds(ids, child);
    }

    Report doApply() override
    {
        const auto removePlan = qScopeGuard([this] { removePlanFile(); });
        monitor().pause();
        monitor().commit();
        const bool destroying = m_plan.purpose == Purpose::Destroy;
        if (!destroying)
            m_folder.noteApplied(m_planned);
        releaseKeptObjects();
        m_folder.setExtraFile(importsFile, {}); // The plan holds its blocks.
        m_tofu.stream({"apply", "-json", "-input=false", planFile});
        if (destroying)
            m_folder.noteApplied({});
        else
            requireNothingLeft();
        return results();
    }

    Diagnostic notDeployed() const
    {
        return {.code = "not-deployed",
                .summary = Tr::tr("%1 holds no deployment").arg(m_folder.shownPath()),
                .remedy = Tr::tr("Check the name. If the state is in another folder, as after a "
                                 "takeover, name that with --state.")};
    }

    /// Gives the files that were last applied.
    Export openDeployed()
    {
        if (!m_folder.holdsCode())
            throw notDeployed();
        m_folder.claim(request().name, session());
        const Export applied = m_folder.restoreApplied();
        m_forecast = {};
        initialize(false);
        return applied;
    }

    void initialize(bool mayChangeBackend)
    {
        m_folder.setExtraFile(importsFile, {});
        m_folder.setExtraFile("hearth_cloud_override.tf", endpointOverridesFor(session()));
        reporter().note(Tr::tr("The state is at %1").arg(stateLocationOf(m_folder)));
        m_tofu.stream(QStringList{"init", "-input=false", "-no-color"}
                      + (mayChangeBackend ? QStringList{"-reconfigure"} : QStringList()));
        claimState(m_tofu.document({"state", "pull"}), request(), session(), m_folder);
    }

    QJsonObject runPlan()
    {
        return m_tofu.plan(m_options
                           + (request().reviewOnly ? QStringList{"-lock=false"} : QStringList()));
    }

    /// `design` is the one that the files in the folder were made from.
    Plan makePlan(Purpose purpose, const Design &design, const QStringList &options = {})
    {
        m_options = options;
        m_tofu.setSecretsOptional(purpose == Purpose::Destroy);
        Plan plan = emptyPlan(purpose);
        plan.state = stateLocationOf(m_folder);
        addProviderOverrides(plan, providerOverridesOf(design, session()));

        const Result<QJsonObject> first = attempt([this] { return runPlan(); });
        if (!first && first.error().code == "deployment-failed" && !plan.obstacles.isEmpty())
            throw plan.obstacles.first();
        const QJsonObject shown = replaceRewiredServers(first.orThrow()) ? runPlan() : *first;
        const Record record = request().record();
        addTofuSteps(plan, shown, m_forecast, record.isUnfinished() && !record.deployed(),
                     reporter());

        const Safeguards marks = safeguards();
        for (PlanStep &step : plan.steps) {
            if (step.action >= PlanStep::Action::Replace && step.losesSomething()
                && marks.markOf(step.resource, purpose) == Safeguards::Mark::Keep) {
                step.keepOldObject();
                step.isReleasedFirst = true;
            }
        }
        return m_plan = plan;
    }

    /// Gives whether there is any.
    bool replaceRewiredServers(const QJsonValue &shown)
    {
        const qsizetype before = m_options.size();
        for (const UnguardedServer &server : unguardedServersIn(shown)) {
            QSet<QString> attached;
            const QUrl url = session().url("compute", "/servers/" + server.id + "/os-interface");
            for (const QJsonValue port : session().list(url, "interfaceAttachments"))
                attached << port["port_id"].toString();
            if (server.ports != attached)
                m_options << "-replace=" + server.address;
        }
        return m_options.size() > before;
    }

    /// Takes them out of the state, and plans again.
    void releaseKeptObjects()
    {
        QStringList kept;
        QSet<QString> agreed;
        for (const PlanStep &step : std::as_const(m_plan.steps)) {
            if (step.isReleasedFirst)
                kept << step.formerResource;
            else if (step.action >= PlanStep::Action::Rebuild)
                agreed << step.resource;
        }
        if (kept.isEmpty())
            return;
        m_tofu.stream(QStringList{"state", "rm"} + kept);
        Plan next = emptyPlan(m_plan.purpose);
        addTofuSteps(next, runPlan(), {}, false, reporter());
        for (const PlanStep &step : std::as_const(next.steps)) {
            if (step.losesSomething() && !agreed.contains(step.resource)) {
                throw Diagnostic{
                    .code = "plan-changed",
                    .subject = {step.element()},
                    .summary = Tr::tr("After the kept objects were removed from the state, the "
                                      "plan would also %1 the %2")
                                   .arg(step.verb(), step.title),
                    .remedy = Tr::tr("Nothing in the cloud was changed. Review the new plan.")};
            }
        }
    }

    /// The provider plans with a port's old address, so what uses a new one is a step behind.
    void requireNothingLeft()
    {
        if (std::ranges::none_of(m_plan.steps, [](const PlanStep &step) {
                return step.resource.contains("openstack_networking_port_v2.")
                    && step.action >= PlanStep::Action::Update
                    && step.action < PlanStep::Action::Replace;
            }))
            return;
        m_options.clear();
        Plan next = emptyPlan(Purpose::Update);
        addTofuSteps(next, runPlan(), {}, false, reporter());
        if (next.steps.isEmpty())
            return;
        const PlanStep &step = *std::ranges::max_element(next.steps, {}, &PlanStep::gravity);
        throw Diagnostic{.code = "plan-changed",
                         .subject = {step.element()},
                         .summary
                         = Tr::tr("The update was applied, but the %1 does not match the design "
                                  "yet, for example because a port's address changed")
                               .arg(step.title),
                         .remedy = Tr::tr("Deploy again, which will %1 it.").arg(step.verb())};
    }

    Report results()
    {
        const QJsonValue values = m_tofu.document({"show", "-json"}).value("values");
        QJsonObject all = values["outputs"].toObject();
        all.remove(ownerOutput);
        const QJsonObject &outputs = all;
        Report result;
        for (const QString &name : outputs.keys())
            result.outputs.append({name,
                                   outputs[name]["sensitive"].toBool()
                                       ? Tr::tr("(sensitive)")
                                       : textOfOutput(outputs[name]["value"])});
        addAddresses(result, values["root_module"]);
        return result;
    }

    void addAddresses(Report &result, const QJsonValue &module) const
    {
        for (const QJsonValue entry : module["resources"].toArray()) {
            QStringList &addresses
                = result.addresses[request().files.locate(entry["address"].toString()).toId()];
            for (const QJsonValue fixed : entry["values"]["all_fixed_ips"].toArray())
                addresses << fixed.toString();
            if (entry["type"] == "openstack_networking_floatingip_v2")
                addresses << entry["values"]["address"].toString();
            else if (entry["type"] == "openstack_lb_loadbalancer_v2")
                addresses << entry["values"]["vip_address"].toString();
        }
        for (const QJsonValue child : module["child_modules"].toArray())
            addAddresses(result, child);
    }

    WorkFolder m_folder;
    TofuProcess m_tofu;
    // Of the latest plan.
    Export m_planned;
    Forecast m_forecast;
    QStringList m_options;
    Plan m_plan;
};

} // namespace

std::shared_ptr<Engine> openTofu(const PreparedRequest &request, Monitor &monitor)
{
    return std::make_shared<TofuEngine>(request, monitor, programFor(request.tool));
}

} // namespace hearth::deploy
