#include "deploy/engine.h"

#include "core/catalog/wellknown.h"
#include "core/text/names.h"
#include "core/text/tr.h"
#include "deploy/heat.h"
#include "deploy/reasons.h"
#include "deploy/tofu.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hearth::deploy {
namespace {

/// Nova refuses to grow the disk of a server that it is rebuilding, and neither tool waits.
Plan withRaces(Plan plan, const Design &objects)
{
    const auto does = [&](Step::Action action, const ElementId &object) {
        return std::ranges::any_of(plan.steps, [&](const Step &step) {
            return step.action == action && step.address.toId() == object;
        });
    };
    for (const Resource *attachment : objects.resourcesOf(kinds::volumeAttachment)) {
        const ElementId server = attachment->link(keys::server);
        const ElementId volume = attachment->link(keys::volume);
        if (does(Step::Action::Rebuild, server) && does(Step::Action::Update, volume)) {
            plan.caveat = Tr::tr("If %1 grows while %2 is rebuilt, the update can fail. Deploy one "
                                 "change at a time.\n%3")
                              .arg(objects.nameOf(volume), objects.nameOf(server), plan.caveat)
                              .trimmed();
        }
    }
    return plan;
}

} // namespace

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
    const Result<Plan> plan
        = attempt([&] { return withRaces((this->*make)(), m_order.files.objects); });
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
