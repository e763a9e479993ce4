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
    m_hasPlan = bool(plan);
    return plan;
}

Result<Report> Engine::apply()
{
    if (!std::exchange(m_hasPlan, false)) {
        return Diagnostic{.code = "no-plan",
                          .summary = Tr::tr("There is no plan to carry out"),
                          .remedy = Tr::tr("Make a new one.")};
    }
    return attempt([this] { return doApply(); });
}

Plan Engine::emptyPlan(Plan::Purpose purpose) const
{
    return {purpose, m_order.name, m_order.cloud.name, m_session.projectName()};
}

Step Engine::step(Step::Action action, const QString &resource) const
{
    return {action, resource, m_order.files.elements.value(resource)};
}

void Engine::report(Event::State state, const QString &resource, const QString &text) const
{
    monitor().report(
        {state, resource, m_order.files.elements.value(resource), m_session.scrubbed(text)});
}

Diagnostic Engine::failure(const QString &resource, const QString &reason) const
{
    Diagnostic result = explain(resource, m_session.scrubbed(reason));
    result.subject.element = m_order.files.elements.value(resource);
    return result;
}

QString Engine::textOf(const QJsonValue &value)
{
    if (value.isString())
        return value.toString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace hearth::deploy
