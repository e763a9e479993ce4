#include "deploy/heat/nestedstacks.h"

namespace hearth::deploy {

Stack linkedStack(const QJsonValue &entry, const QString &relation)
{
    for (const QJsonValue link : entry["links"].toArray()) {
        if (const QString url = link["href"].toString(); link["rel"] == relation)
            return {url.section('/', -2, -2), url.section('/', -1), {}, {}, {}};
    }
    return {};
}

void NestedStacks::begin(const Stack &root)
{
    m_prefixes.insert(root.name, {});
}

QJsonArray NestedStacks::read(Session &session, const Stack &root)
{
    const Request request{"GET", root.url(session, "/resources?nested_depth=5")};
    const Response response = session.call(request);
    const QJsonArray entries = response.status == 404
        ? QJsonArray()
        : session.json(request, response).value("resources").toArray();

    begin(root);
    // A stack's own resources may be listed before the resource that holds it.
    for (qsizetype known = 0; std::exchange(known, m_prefixes.size()) != m_prefixes.size();) {
        for (const QJsonValue entry : entries) {
            if (const Stack nested = linkedStack(entry, "nested");
                !nested.name.isEmpty() && knows(entry)) {
                m_prefixes.insert(nested.name, pathOf(entry) + '/');
            }
        }
    }
    return entries;
}

bool NestedStacks::knows(const QJsonValue &entry) const
{
    const QString stack = linkedStack(entry, "stack").name;
    return stack.isEmpty() || m_prefixes.contains(stack);
}

QString NestedStacks::pathOf(const QJsonValue &entry) const
{
    const QString stack = linkedStack(entry, "stack").name;
    return m_prefixes.value(stack, stack.isEmpty() ? stack : stack + '/')
        + entry["resource_name"].toString();
}

bool NestedStacks::isOwnEvent(const QJsonValue &event)
{
    return event["physical_resource_id"] == linkedStack(event, "stack").id;
}

} // namespace hearth::deploy
