#include "deploy/reporter.h"

#include "deploy/offerednames.h"
#include "deploy/reasons.h"

#include <QJsonDocument>

namespace hearth::deploy {

PlanStep Reporter::step(PlanStep::Action action, const QString &resource) const
{
    const ObjectAddress address = m_request.files.locate(resource);
    const Resource *object = m_request.files.objects.resources.find(address.toId());
    return {action, resource, object && !object->isNative() ? titleOf(*object) : resource, address};
}

void Reporter::report(Event::State state, const QString &resource, const QString &text) const
{
    m_session.monitor().report({state, resource, m_request.files.elementOf(resource),
                                scrubbed(text), m_request.files.locate(resource)});
}

Diagnostic Reporter::failure(const QString &resource, const QString &reason) const
{
    const ElementId element = m_request.files.elementOf(resource);
    const auto valueOf = [&](const PropertyKey &key) {
        const Design objects = objectsWithNamesOf(m_request.design);
        const Resource *own = objects.resources.find(m_request.files.locate(resource).toId());
        if (own && own->has(key))
            return own->known<QString>(key).value_or("");
        // A look-up that the export adds stands for all the members of a repeat.
        QStringList values;
        for (const Resource &object : objects.resources) {
            if (const auto value = object.known<QString>(key); value && object.drawn() == element)
                values << *value;
        }
        values.removeDuplicates();
        return values.size() == 1 ? values.first() : QString();
    };
    Diagnostic result = explain(resource, scrubbed(reason), valueOf);
    result.subject.element = element;
    return result;
}

QString Reporter::scrubbed(const QString &text) const
{
    QString result = text;
    for (const Secret &secret : m_request.secrets)
        result = secret.removedFrom(result);
    return m_session.scrubbed(result);
}

QString textOfOutput(const QJsonValue &value)
{
    if (value.isString())
        return value.toString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace hearth::deploy
