#include "deploy/tofu/tofu.h"

#include "core/text/tr.h"
#include "deploy/tofu/providerblock.h"
#include "deploy/tofu/statelocation.h"
#include "deploy/tofu/stateowner.h"
#include "deploy/tofu/tofuprocess.h"
#include "deploy/tofu/tofusteps.h"

#include "importers/hcl/sourcestate.h"
#include <QStandardPaths>

namespace hearth::deploy {
namespace {

const QString planFile = "hearth.tfplan";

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
                             .summary = Tr::tr("The state folder is the folder of the source"),
                             .remedy = Tr::tr("Choose another. Hearth finds a state that lies "
                                              "beside the source, and updates it there.")};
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
        const Plan plan = makePlan(Purpose::Update, request().design);
        if (plan.needless)
            m_folder.noteApplied(m_planned); // They may differ in what they protect.
        return plan;
    }

    Plan doPlanDestroy() override
    {
        openDeployed();
        m_planned = {};
        const Design design = request().record().latest().value_or(request().design);
        const auto plan = attempt([&] { return makePlan(Purpose::Destroy, design, {"-destroy"}); });
        if (plan || !m_tofu.hasLookupFailed())
            return plan.orThrow();
        // An image that the cloud has retired must not keep its servers alive.
        reporter().note(Tr::tr("Planning from the state alone."));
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
            plan.notes << Tr::tr("The cloud has drifted. This puts back what was deployed.");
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
        HeldIds ids;
        addIds(ids, m_tofu.document({"show", "-json"}).value("values")["root_module"]);
        if (ids.isEmpty())
            throw notDeployed();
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
                .remedy = Tr::tr("Check the name and the state folder.")};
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
        m_folder.setExtraFile("hearth_cloud_override.tf", endpointOverridesFor(session()));
        reporter().note(Tr::tr("The state is at %1").arg(stateLocationOf(m_folder)));
        m_tofu.stream(QStringList{"init", "-input=false", "-no-color"}
                      + (mayChangeBackend ? QStringList{"-reconfigure"} : QStringList()));
        claimState(m_tofu.document({"state", "pull"}), request(), session(), m_folder);
    }

    QJsonObject runPlan()
    {
        m_tofu.stream(QStringList{"plan", "-json", "-input=false", "-out=" + planFile} + m_options
                      + (request().reviewOnly ? QStringList{"-lock=false"} : QStringList()));
        return m_tofu.document({"show", "-json", planFile});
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
        for (Step &step : plan.steps) {
            if (step.action >= Step::Action::Replace && step.losesSomething()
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
        for (const Step &step : std::as_const(m_plan.steps)) {
            if (step.isReleasedFirst)
                kept << step.formerResource;
            else if (step.action >= Step::Action::Rebuild)
                agreed << step.resource;
        }
        if (kept.isEmpty())
            return;
        m_tofu.stream(QStringList{"state", "rm"} + kept);
        Plan next = emptyPlan(m_plan.purpose);
        addTofuSteps(next, runPlan(), {}, false, reporter());
        for (const Step &step : std::as_const(next.steps)) {
            if (step.losesSomething() && !agreed.contains(step.resource)) {
                throw Diagnostic{
                    .code = "plan-changed",
                    .subject = {step.element()},
                    .summary
                    = Tr::tr("The kept objects have left the state, and the plan would now "
                             "also %1 the %2")
                          .arg(step.verb(), step.title),
                    .remedy = Tr::tr("Nothing in the cloud was changed. Review it again.")};
            }
        }
    }

    /// The provider plans with a port's old address, so what uses a new one is a step behind.
    void requireNothingLeft()
    {
        if (std::ranges::none_of(m_plan.steps, [](const Step &step) {
                return step.resource.contains("openstack_networking_port_v2.")
                    && step.action >= Step::Action::Update && step.action < Step::Action::Replace;
            }))
            return;
        m_options.clear();
        Plan next = emptyPlan(Purpose::Update);
        addTofuSteps(next, runPlan(), {}, false, reporter());
        if (next.steps.isEmpty())
            return;
        const Step &step = *std::ranges::max_element(next.steps, {}, &Step::gravity);
        throw Diagnostic{.code = "plan-changed",
                         .subject = {step.element()},
                         .summary = Tr::tr("The update is applied, but the %1 does not match the "
                                           "design yet, as when it uses a port's new address")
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
    const QString name = toolNames()[int(request.tool)];
    const QString program = QStandardPaths::findExecutable(name);
    if (program.isEmpty()) {
        throw Diagnostic{.code = "missing-program",
                         .summary = Tr::tr("There is no program “%1” on the PATH").arg(name),
                         .remedy = Tr::tr("Install it, or deploy through Heat.")};
    }
    return std::make_shared<TofuEngine>(request, monitor, program);
}

} // namespace hearth::deploy
