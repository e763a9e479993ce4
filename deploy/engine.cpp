#include "deploy/engine.h"

#include "core/text/names.h"
#include "core/text/tr.h"
#include "deploy/heat.h"
#include "deploy/reasons.h"
#include "deploy/tofu.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hearth::deploy {
const QStringList &toolNames()
{
    static const QStringList names = {"heat", "tofu", "terraform"};
    return names;
}

Target targetOf(Tool tool)
{
    return tool == Tool::Heat ? Target::Hot : Target::Hcl;
}

QString Order::folder() const
{
    return stateFolder.isEmpty() ? usualStateFolder(cloud, name) : stateFolder;
}

QString usualStateFolder(const Cloud &cloud, const QString &name)
{
    return QDir::home().filePath("Hearth/" + toValidName(cloud.name) + '/' + name);
}

Result<std::shared_ptr<Engine>> Engine::open(const Order &order, Monitor &monitor)
{
    static const QRegularExpression stackName(R"(\A[A-Za-z][A-Za-z0-9_-]{0,99}\z)");
    if (!order.name.contains(stackName)) {
        return Diagnostic{
            .code = "invalid-name",
            .summary = Tr::tr("A deployment cannot be named “%1”").arg(order.name),
            .remedy
            = Tr::tr("Start with a letter, and use up to 100 letters, digits, “_” and “-”.")};
    }
    return attempt([&] {
        return order.tool == Tool::Heat ? openHeat(order, monitor) : openTofu(order, monitor);
    });
}

Result<Plan> Engine::planWith(Plan (Engine::*make)())
{
    const Result<Plan> plan = attempt([&] { return (this->*make)(); });
    m_planned = plan ? make : nullptr;
    return plan;
}

Result<Plan> Engine::plan()
{
    const Result<Plan> made = planWith(&Engine::doPlan);
    if (!made || !m_order.design)
        return made;

    Plan plan = *made;
    Record record = m_order.record();
    const std::optional<Design> deployed = record.deployed();
    if (plan.needless) {
        beginRecord();
        record.finish();
    } else if (plan.purpose == Plan::Purpose::Create) {
        record.forget();
    } else if (deployed) {
        plan.forecast = predict(*deployed, *m_order.design, targetOf(m_order.tool));
        if (record.isUnfinished())
            plan.forecast->caveats
                << Tr::tr("The last update did not finish, so a part of it may be done.");
    }
    return plan;
}

void Engine::beginRecord()
{
    if (const Result<> written = m_order.record().begin(*m_order.design); !written) {
        report(Event::State::Note, {},
               Tr::tr("The next update cannot be predicted. %1").arg(written.error().message()));
    }
}

Result<Report> Engine::apply()
{
    const auto planned = std::exchange(m_planned, nullptr);
    if (!planned) {
        return Diagnostic{.code = "no-plan",
                          .summary = Tr::tr("There is no plan to carry out"),
                          .remedy = Tr::tr("Make a new one.")};
    }
    if (planned == &Engine::doPlan && m_order.design)
        beginRecord();
    const Result<Report> result = attempt([this] { return doApply(); });
    if (result && planned == &Engine::doPlanDestroy)
        m_order.record().forget();
    else if (result)
        m_order.record().finish();
    return result;
}

Result<Report> Engine::watch()
{
    m_planned = nullptr;
    const Result<Report> result = attempt([this] { return doWatch(); });
    // Only Heat finishes an update by itself.
    if (result && m_order.tool == Tool::Heat)
        m_order.record().finish();
    return result;
}

Plan Engine::emptyPlan(Plan::Purpose purpose) const
{
    return {purpose, m_order.name, m_order.cloud.name, m_session.projectName()};
}

Step Engine::step(Step::Action action, const QString &resource) const
{
    return {action, resource, m_order.files.elementOf(resource), m_order.files.locate(resource)};
}

void Engine::report(Event::State state, const QString &resource, const QString &text) const
{
    monitor().report({state, resource, m_order.files.elementOf(resource), scrubbed(text),
                      m_order.files.locate(resource)});
}

Diagnostic Engine::failure(const QString &resource, const QString &reason) const
{
    Diagnostic result = explain(resource, scrubbed(reason));
    result.subject.element = m_order.files.elementOf(resource);
    return result;
}

QString Engine::scrubbed(const QString &text) const
{
    QString result = text;
    for (const Secret &secret : m_order.secrets)
        result = secret.removedFrom(result);
    return m_session.scrubbed(result);
}

QString Engine::textOf(const QJsonValue &value)
{
    if (value.isString())
        return value.toString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace hearth::deploy
