#include "deploy/heat.h"

#include "core/text/tr.h"
#include "deploy/heatpreview.h"

#include <QRegularExpression>

namespace hearth::deploy {
namespace {

class HeatEngine : public Engine
{
public:
    HeatEngine(const Order &order, Monitor &monitor)
        : Engine(order, monitor)
    {
    }

private:
    using Purpose = Plan::Purpose;
    using Action = Step::Action;

    Plan doPlan() override
    {
        m_stack = findStack();
        refuseIfBusy();
        Plan plan = m_stack ? planUpdate() : planCreate();
        m_purpose = plan.purpose;
        return plan;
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

    HeatPreview preview() { return {order().name, order().files, session(), m_nested}; }

    Plan planCreate()
    {
        Plan plan = emptyPlan(Purpose::Create);
        const QJsonValue answer
            = submit({"POST", session().url("orchestration", "/stacks/preview"), body(true), true});
        plan.steps = preview().ofCreation(answer["stack"]["resources"]);
        return plan;
    }

    Plan planUpdate()
    {
        Plan plan = emptyPlan(Purpose::Update);
        plan.caveat = Tr::tr("Heat's dry run is unreliable: it can list resources as replaced that "
                             "it then leaves alone, and it misses some refusals.");
        const QJsonArray deployed = m_nested.read(session(), *m_stack);
        const auto dryRun = [this](const QString &query) {
            return submit({"PUT", m_stack->url(session(), "/preview" + query), body(false), true})
                .value("resource_changes");
        };

        // Heat 19 fails on a nested stack that is new itself, as when a repeat grows.
        const auto deep = attempt([&] { return dryRun("?show_nested=true"); });
        if (!deep && deep.error().code != "deployment-failed")
            throw deep.error();
        plan.steps = preview().ofUpdate(deep ? *deep : dryRun({}));
        if (!deep) {
            plan.steps += preview().ofNestedStacks(deployed);
            plan.partial = true;
            plan.caveat += ' '
                + Tr::tr("This time it could not look into repeats and modules, so a replacement "
                         "inside one is not listed.");
        }
        return plan;
    }

    Plan doPlanDestroy() override
    {
        Plan plan = emptyPlan(Purpose::Destroy);
        m_stack = findStack();
        plan.needless = !m_stack;
        for (const QJsonValue entry : m_stack ? m_nested.read(session(), *m_stack) : QJsonArray())
            plan.steps.append(step(Action::Delete, m_nested.pathOf(entry)));
        m_purpose = plan.purpose;
        return plan;
    }

    Plan doPlanRepair() override
    {
        throw Diagnostic{
            .code = "not-supported",
            .summary = Tr::tr("Heat cannot list drift"),
            .remedy = Tr::tr("“openstack stack check” tells whether its resources still exist.")};
    }

    Report doApply() override
    {
        if (m_stack) {
            m_events.readNew(session(), *m_stack); // Those of earlier work.
            m_stack = m_stack->reread(session());
        }
        if (m_purpose != Purpose::Destroy)
            refuseIfBusy();
        else if (!m_stack || m_stack->status == "DELETE_COMPLETE")
            return {};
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
                    = submit({"POST", session().url("orchestration", "/stacks"), body(true)});
                m_stack = Stack{order().name, stackIdIn(created["stack"]), {}, {}, {}};
            } else if (purpose == Purpose::Update) {
                submit({"PUT", m_stack->url(session()), body(false)});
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
        if (order().cloud.method == AuthMethod::ApplicationCredential
            && error.code == "cloud-fault") {
            error.remedy = Tr::tr("Heat needs a Keystone trust, which most clouds refuse to an "
                                  "application credential. "
                                  "Log in with a password, or deploy through OpenTofu.");
        }
        return error;
    }

    Report doWatch() override
    {
        m_stack = findStack();
        if (!m_stack) {
            throw Diagnostic{.code = "not-deployed",
                             .summary = Tr::tr("The project %1 has no stack %2")
                                            .arg(session().projectName(), order().name)};
        }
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
                             .summary = Tr::tr("Heat accepted the change, but has not begun it"),
                             .remedy = Tr::tr("Look at the stack again later.")};
        }
        if (m_stack->status == "DELETE_COMPLETE")
            return {};
        if (m_stack->status.endsWith("_COMPLETE") && !m_stack->status.startsWith("ROLLBACK"))
            return results();
        if (cancelSent) {
            throw Diagnostic{
                .code = "cancelled",
                .summary
                = Tr::tr("Cancelled, and the stack is left as “%1”").arg(words(m_stack->status)),
                .remedy = Tr::tr("Deploy again, or destroy it.")};
        }
        throw failureIn(m_stack->reason);
    }

    void cancel()
    {
        if (m_stack->status.startsWith("DELETE"))
            return report(Event::State::Note, {}, Tr::tr("Heat cannot cancel a deletion."));
        const char *action
            = m_stack->status.startsWith("UPDATE") ? "cancel_update" : "cancel_without_rollback";
        // A refusal only means that the work ended first, which the next poll shows.
        session().call(
            {"POST", m_stack->url(session(), "/actions"), QJsonObject{{action, QJsonValue()}}});
        report(Event::State::Note, {}, Tr::tr("Asked Heat to stop."));
    }

    void announce(const QJsonObject &event)
    {
        const bool own = event["physical_resource_id"] == m_stack->id;
        if (!own && NestedStacks::isOwnEvent(event))
            return; // The resource that holds it has events too.
        const QString resource = own ? QString() : m_nested.pathOf(event);
        const QString status = event["resource_status"].toString();
        if (status.endsWith("_FAILED"))
            report(Event::State::Failed, resource,
                   failure(resource, event["resource_status_reason"].toString()).summary);
        else
            report(status.endsWith("_COMPLETE") ? Event::State::Done : Event::State::Running,
                   resource, (resource.isEmpty() ? Tr::tr("Stack: ") : "") + words(status));
    }

    Report results()
    {
        Report result;
        const QJsonValue stack = session().json({"GET", m_stack->url(session())});
        for (const QJsonValue output : stack["stack"]["outputs"].toArray()) {
            const QString name = output["output_key"].toString();
            const bool secret
                = std::ranges::any_of(order().files.objects.outputs, [&](const Output &each) {
                      return each.secret && each.name == name;
                  });
            result.outputs.append(
                {name,
                 secret ? Tr::tr("(sensitive)")
                        : output["output_error"].toString(textOf(output["output_value"]))});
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
                = result.addresses[order().files.locate(m_nested.pathOf(entry)).toId()];
            for (const QJsonValue fixed : entry["attributes"]["fixed_ips"].toArray())
                addresses << fixed["ip_address"].toString();
            for (const char *key : {"floating_ip_address", "vip_address"}) {
                if (const QJsonValue address = entry["attributes"][key]; address.isString())
                    addresses << address.toString();
            }
        }
        return result;
    }

    QJsonObject body(bool withName) const
    {
        const QList<ExportedFile> &all = order().files.files;
        QJsonObject files;
        for (const ExportedFile &file : all.mid(1))
            files.insert(file.name, file.content.text());
        QJsonObject result{{"template", all.first().content.text()}, {"files", files}};
        QJsonObject secrets;
        for (const auto &[name, secret] : order().secrets.asKeyValueRange()) {
            const ElementList<Parameter> &declared = order().files.objects.parameters;
            const auto found = std::ranges::find(declared, name, &Parameter::name);
            secrets.insert(found == declared.end() ? name : found->nameFor(Target::Hot),
                           secret.reveal());
        }
        result.insert("parameters", secrets);
        if (withName)
            result.insert("stack_name", order().name);
        return result;
    }

    /// Puts a refusal on the resource that it names.
    QJsonObject submit(const Request &request)
    {
        const auto answer = attempt([&] { return session().json(request); });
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
            if (path.isEmpty() || order().files.elementOf(longer))
                path = longer;
        }
        return failure(path, reason);
    }

    std::optional<Stack> findStack()
    {
        const QList<Stack> found = listStacks(session(), order().name);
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
};

} // namespace

std::shared_ptr<Engine> openHeat(const Order &order, Monitor &monitor)
{
    return std::make_shared<HeatEngine>(order, monitor);
}

} // namespace hearth::deploy
