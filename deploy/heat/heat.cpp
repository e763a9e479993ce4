#include "deploy/heat/heat.h"

#include "core/model/privatevalues.h"
#include "core/text/tr.h"
#include "deploy/heat/stacksteps.h"
#include "importers/hot/hotclient.h"
#include "importers/hot/hotreader.h"

#include <QRegularExpression>

namespace hearth::deploy {
namespace {

class HeatEngine : public Engine
{
public:
    HeatEngine(const PreparedRequest &request, Monitor &monitor)
        : Engine(request, monitor)
    {
    }

    std::optional<RouteForm> routeForm() override
    {
        const std::optional<Stack> stack = findStack();
        std::optional<RouteForm> form;
        for (const HeldResource &held :
             stack ? readHeldResources(session(), *stack, m_nested) : HeldResources()) {
            if (held.condition == HeldResource::Condition::Absent)
                continue;
            if (held.type == catalog::kind(kinds::routeSet).spelling.hot.type)
                return RouteForm::Set;
            if (held.type == catalog::kind(kinds::route).spelling.hot.type)
                form = RouteForm::Single;
        }
        return form;
    }

private:
    using Purpose = Plan::Purpose;

    HeldIds heldIds() override
    {
        m_stack = stackNamed(session(), request().name);
        refuseIfBusy();
        HeldIds ids;
        const HeldResources resources = readHeldResources(session(), *m_stack, m_nested);
        for (const auto &[path, held] : resources.asKeyValueRange()) {
            if (held.condition != HeldResource::Condition::Absent && !held.isNested())
                ids.append({request().files.locate(path), held.physicalId});
        }
        return ids;
    }

    Plan doPlan() override
    {
        m_stack = findStack();
        refuseIfBusy();
        return planFor(m_stack ? Purpose::Update : Purpose::Create);
    }

    /// Heat would let an update supersede the work in progress.
    void refuseIfBusy() const
    {
        if (m_stack && m_stack->isBusy()) {
            throw Diagnostic{
                .code = "deployment-busy",
                .summary = Tr::tr("The stack %1 is %2").arg(m_stack->name, words(m_stack->status)),
                .remedy = Tr::tr("Wait until it has finished.")};
        }
    }

    Plan doPlanDestroy() override
    {
        m_stack = findStack();
        Plan plan = planFor(Purpose::Destroy);
        plan.needless = !m_stack;
        return plan;
    }

    Plan planFor(Purpose purpose)
    {
        m_purpose = purpose;
        Plan plan = emptyPlan(purpose);
        plan.state = Tr::tr("In Heat, as the stack %1").arg(request().name);
        m_held = m_stack ? readHeldResources(session(), *m_stack, m_nested) : HeldResources();
        m_history
            = m_stack ? StackHistory::of(*m_stack, request().folder(), session()) : StackHistory();
        m_revision.reset();
        DryRun dryRun(request().name, request().files, m_nested);
        if (purpose != Purpose::Destroy) {
            preview(dryRun, plan);
            m_revision = m_history.revisionFor(source(), secrets());
        }

        const StackForecast forecast(request().name, m_history, m_revision);
        addStackSteps(plan, {m_held, dryRun, forecast, m_history}, reporter());
        if (purpose == Purpose::Update)
            plan.blindSpots = forecast.blindSpots();
        return plan;
    }

    void preview(DryRun &dryRun, Plan &plan)
    {
        if (!m_stack) {
            const QJsonValue answer
                = submit({"POST", session().url("orchestration", "/stacks/preview"), body(), true});
            return dryRun.readCreation(answer["stack"]["resources"]);
        }
        const auto changes = [this](const QString &query) {
            return submit({"PUT", m_stack->url(session(), "/preview" + query), body(), true})
                .value("resource_changes");
        };
        // Heat 19 fails on a nested stack that is new itself, as when a repeat grows.
        const auto deep = attempt([&] { return changes("?show_nested=true"); });
        if (!deep && deep.error().code != "deployment-failed")
            throw deep.error();
        dryRun.readUpdate(deep ? *deep : changes({}));
        if (!deep) {
            plan.notes << Tr::tr(
                "Heat's preview could not look into nested stacks, so the changes listed for "
                "repeats and modules come from comparing the templates.");
        }
    }

    Plan doPlanRepair() override
    {
        throw Diagnostic{
            .code = "not-supported",
            .summary = Tr::tr("Heat cannot list what was changed by hand in the cloud (drift)"),
            .remedy = Tr::tr("Run “hearth drift” to compare the design with the cloud.")};
    }

    Report doApply() override
    {
        const QString reviewed = m_stack ? m_stack->updated : QString();
        if (m_stack) {
            m_events.readNew(session(), *m_stack); // Those of earlier work.
            m_stack = m_stack->reread(session());
        }
        if (m_purpose != Purpose::Destroy)
            refuseIfBusy();
        else if (!m_stack || m_stack->status == "DELETE_COMPLETE")
            return {};
        if (m_purpose == Purpose::Update && m_stack->updated != reviewed) {
            throw Diagnostic{.code = "deployment-busy",
                             .summary
                             = Tr::tr("Someone changed the stack after you reviewed the plan"),
                             .remedy = Tr::tr("Review the changes again.")};
        }
        const std::optional<Stack> before = m_stack;
        monitor().pause();
        monitor().commit();
        start(m_purpose);
        return follow(before);
    }

    /// Sends the change once. If the answer is lost, the stack itself tells whether it arrived.
    void start(Purpose purpose)
    {
        try {
            if (purpose == Purpose::Create) {
                const QJsonValue created
                    = submit({"POST", session().url("orchestration", "/stacks"), body()});
                m_stack = Stack{request().name, stackIdIn(created["stack"]), {}, {}, {}};
            } else if (purpose == Purpose::Update) {
                submit({"PUT", m_stack->url(session()), body()});
            } else {
                submit({"DELETE", m_stack->url(session())});
            }
        } catch (const Diagnostic &error) {
            if (error.code != "cloud-unreachable" && error.code != "cloud-fault")
                throw;
            monitor().pause(monitor().timing().poll);
            const std::optional<Stack> now = m_stack ? m_stack->reread(session()) : findStack();
            if (now == m_stack)
                throw purpose == Purpose::Destroy ? error : withTrustHint(error);
            m_stack = now;
        }
    }

    Diagnostic withTrustHint(Diagnostic error) const
    {
        if (request().cloud.method == AuthMethod::ApplicationCredential
            && error.code == "cloud-fault") {
            error.remedy = Tr::tr("Heat needs a Keystone trust, which most clouds refuse to an "
                                  "application credential. "
                                  "Log in with a password, or deploy through OpenTofu.");
        }
        return error;
    }

    Report doWatch() override
    {
        m_revision.reset();
        m_stack = stackNamed(session(), request().name);
        monitor().commit();
        return follow({});
    }

    /// Heat may still show the state from `before` for a moment after it has accepted a change.
    Report follow(const std::optional<Stack> &before)
    {
        constexpr int mostIdlePolls = 40;

        bool cancelSent = false;
        for (int idlePolls = 0;; monitor().pause(monitor().timing().poll)) {
            m_stack = m_stack->reread(session());
            const QList<QJsonObject> events = m_events.readNew(session(), *m_stack);
            m_nested.begin(*m_stack);
            if (!std::ranges::all_of(
                    events, [this](const QJsonObject &event) { return m_nested.knows(event); }))
                m_nested.read(session(), *m_stack);
            for (const QJsonObject &event : events)
                announce(event);
            const bool starting = m_stack == before && ++idlePolls < mostIdlePolls;
            if (!m_stack->isBusy() && !starting)
                break;
            if (monitor().isCancelled() && m_stack->isBusy() && !std::exchange(cancelSent, true))
                cancel();
        }

        if (m_stack == before) {
            throw Diagnostic{.code = "cloud-fault",
                             .summary
                             = Tr::tr("Heat accepted the change, but has not started on it"),
                             .remedy = Tr::tr("Look at the stack again later.")};
        }
        if (m_stack->status == "DELETE_COMPLETE") {
            StackHistory::remove(request().folder());
            return {};
        }
        if (const auto revision = std::exchange(m_revision, {}))
            m_history.save(*revision, m_held, *m_stack, request().folder());
        if (m_stack->status.endsWith("_COMPLETE") && !m_stack->status.startsWith("ROLLBACK"))
            return results();
        for (const HeldResources left = readHeldResources(session(), *m_stack, m_nested);
             const auto &[path, held] : left.asKeyValueRange()) {
            if (held.neverBegun)
                reporter().report(Event::State::NotBegun, path, Tr::tr("not created"));
        }
        if (cancelSent) {
            throw Diagnostic{
                .code = "cancelled",
                .summary
                = Tr::tr("Cancelled. The stack's status is now “%1”").arg(words(m_stack->status)),
                .remedy = Tr::tr("Deploy again, or destroy it.")};
        }
        throw failureIn(m_stack->reason);
    }

    void cancel()
    {
        if (m_stack->status.startsWith("DELETE"))
            return reporter().note(Tr::tr("Heat cannot cancel a deletion."));
        const char *action
            = m_stack->status.startsWith("UPDATE") ? "cancel_update" : "cancel_without_rollback";
        // A refusal only means that the work ended first, which the next poll shows.
        session().call(
            {"POST", m_stack->url(session(), "/actions"), QJsonObject{{action, QJsonValue()}}});
        reporter().note(Tr::tr("Asked Heat to stop."));
    }

    void announce(const QJsonObject &event)
    {
        const bool own = event["physical_resource_id"] == m_stack->id;
        if (!own && NestedStacks::isOwnEvent(event))
            return; // The resource that holds it has events too.
        const QString resource = own ? QString() : m_nested.pathOf(event);
        const QString status = event["resource_status"].toString();
        const QString reason = event["resource_status_reason"].toString();
        if (status.endsWith("_FAILED"))
            reporter().report(
                Event::State::Failed, resource,
                (own ? failureIn(reason) : reporter().failure(resource, reason)).summary);
        else
            reporter().report(
                status.endsWith("_COMPLETE") ? Event::State::Done : Event::State::Running, resource,
                (resource.isEmpty() ? Tr::tr("Stack: ") : "") + words(status));
    }

    Report results()
    {
        Report result;
        const QJsonValue stack = session().json({"GET", m_stack->url(session())});
        for (const QJsonValue output : stack["stack"]["outputs"].toArray()) {
            const QString name = output["output_key"].toString();
            const bool secret
                = std::ranges::any_of(request().files.objects.outputs, [&](const Output &each) {
                      return each.secret && each.name == name;
                  });
            result.outputs.append(
                {name,
                 secret ? Tr::tr("(sensitive)")
                        : output["output_error"].toString(textOfOutput(output["output_value"]))});
        }
        std::ranges::sort(result.outputs);

        // Heat refuses a filter with several types.
        QJsonArray entries;
        for (const QString type :
             {"Neutron::Port", "Neutron::FloatingIP", "Octavia::LoadBalancer"}) {
            for (const QJsonValue entry :
                 resources("?with_detail=true&nested_depth=5&type=OS::" + type))
                entries.append(entry);
        }
        if (!std::all_of(entries.begin(), entries.end(),
                         [this](const QJsonValue &entry) { return m_nested.knows(entry); }))
            m_nested.read(session(), *m_stack);
        for (const QJsonValue entry : std::as_const(entries)) {
            QStringList &addresses
                = result.addresses[request().files.locate(m_nested.pathOf(entry)).toId()];
            for (const QJsonValue fixed : entry["attributes"]["fixed_ips"].toArray())
                addresses << fixed["ip_address"].toString();
            for (const char *key : {"floating_ip_address", "vip_address"}) {
                if (const QJsonValue address = entry["attributes"][key]; address.isString())
                    addresses << address.toString();
            }
        }
        return result;
    }

    StackSource source() const
    {
        const QList<ExportedFile> &all = request().files.files;
        StackSource result{
            all.first().name, privateValuesFile.hot, {{privateValuesFile.hot, "{}"}}};
        for (const ExportedFile &file : all) {
            const QString text = file.content.text();
            const bool isTemplate = file.name == result.root
                || (hot::isTemplatePath(file.name) && text.contains(hot::versionKey));
            result.files.insert(file.name, isTemplate ? hot::asClientReads(text) : text);
        }
        return result;
    }

    /// By Heat's names.
    QMap<QString, Secret> secrets() const
    {
        QMap<QString, Secret> all;
        const ElementList<Parameter> &declared = request().files.objects.parameters;
        for (const auto &[name, secret] : request().secrets.asKeyValueRange()) {
            const auto found = std::ranges::find(declared, name, &Parameter::name);
            all.insert(found == declared.end() ? name : found->nameFor(Target::Hot), secret);
        }
        return all;
    }

    QJsonObject body() const
    {
        StackSource texts = source();
        QJsonObject result{{"template", texts.files.take(texts.root)},
                           {"environment", texts.files.take(texts.environment)}};
        QJsonObject files;
        for (const auto &[name, text] : texts.files.asKeyValueRange())
            files.insert(name, text);
        result.insert("files", files);
        QJsonObject parameters;
        for (const QMap<QString, Secret> all = secrets();
             const auto &[name, secret] : all.asKeyValueRange())
            parameters.insert(name, secret.reveal());
        result.insert("parameters", parameters);
        if (!m_stack)
            result.insert("stack_name", request().name);
        else if (!m_stack->tags.isEmpty())
            result.insert("tags", m_stack->tags.join(',')); // An update would clear them.
        return result;
    }

    /// Puts a refusal on the resource that it names.
    QJsonObject submit(const Request &call)
    {
        const auto answer = attempt([&] { return session().json(call); });
        if (!answer && answer.error().code == "cloud-refused")
            throw failureIn(answer.error().summary);
        return answer.orThrow();
    }

    Diagnostic failureIn(const QString &reason) const
    {
        // Heat gives the whole way to a nested resource, with a member as `resources[1]`.
        static const QRegularExpression resource(R"(resources[.[]([\w-]+))");
        QString path;
        for (const QRegularExpressionMatch &match : resource.globalMatch(reason)) {
            const QString longer = (path.isEmpty() ? path : path + '/') + match.captured(1);
            if (path.isEmpty() || request().files.elementOf(longer))
                path = longer;
        }
        return reporter().failure(path, reason);
    }

    std::optional<Stack> findStack()
    {
        const QList<Stack> found = listStacks(session(), request().name);
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    }

    QJsonArray resources(const QString &query)
    {
        return session()
            .json({"GET", m_stack->url(session(), "/resources" + query)})
            .value("resources")
            .toArray();
    }

    static QString words(const QString &status) { return status.toLower().replace('_', ' '); }

    std::optional<Stack> m_stack;
    Purpose m_purpose = Purpose::Create;
    EventReader m_events;
    NestedStacks m_nested;
    // As they were when the plan was made.
    HeldResources m_held;
    StackHistory m_history;
    std::optional<Revision> m_revision;
};

} // namespace

std::shared_ptr<Engine> openHeat(const PreparedRequest &request, Monitor &monitor)
{
    return std::make_shared<HeatEngine>(request, monitor);
}

} // namespace hearth::deploy
