#include "deploy/heat/stack.h"

#include "core/text/tr.h"
#include <QJsonDocument>

namespace hearth::deploy {
namespace {

Stack stackFrom(const QJsonValue &json)
{
    return {json["stack_name"].toString(),   stackIdIn(json),
            json["stack_status"].toString(), json["stack_status_reason"].toString(),
            json["updated_time"].toString(), json["tags"].toVariant().toStringList()};
}

} // namespace

QString stackIdIn(const QJsonValue &stack)
{
    if (stack["id"].toString().isEmpty()) {
        throw Diagnostic{.code = "cloud-fault",
                         .summary = Tr::tr("Heat answered with something that is not a stack"),
                         .remedy = Tr::tr("Check whether a proxy is in the way.")};
    }
    return stack["id"].toString();
}

QUrl Stack::url(const Session &session, const QString &path) const
{
    return session.url("orchestration", "/stacks/" + name + '/' + id + path);
}

Stack Stack::reread(Session &session) const
{
    const Request request{"GET", url(session, "?resolve_outputs=false")};
    const Response response = session.call(request);
    if (response.status == 404 && response.body.contains("EntityNotFound"))
        return {name, id, "DELETE_COMPLETE", {}, {}};
    return stackFrom(session.json(request, response).value("stack"));
}

QList<Stack> listStacks(Session &session, const QString &name)
{
    QList<Stack> stacks;
    const QString query = name.isEmpty() ? "?limit=200" : "?name=" + QUrl::toPercentEncoding(name);
    for (const QJsonValue json :
         session.list(session.url("orchestration", "/stacks" + query), "stacks")) {
        // An administrator is shown the stacks of all projects.
        const bool own = json["project"].toString(session.projectId()) == session.projectId();
        if (own && (name.isEmpty() || json["stack_name"] == name))
            stacks.append(stackFrom(json));
    }
    return stacks;
}

Stack stackNamed(Session &session, const QString &name)
{
    const QList<Stack> found = listStacks(session, name);
    if (found.isEmpty()) {
        throw Diagnostic{
            .code = "not-deployed",
            .summary = Tr::tr("The project %1 has no stack %2").arg(session.projectName(), name)};
    }
    return found.first();
}

StackSource sourceOf(Session &session, const Stack &stack)
{
    const auto get
        = [&](const QString &part) { return session.json({"GET", stack.url(session, part)}); };
    StackSource source{stack.name + ".template", stack.name + ".environment", {}};
    const QJsonObject files = get("/files");
    for (auto file = files.begin(); file != files.end(); ++file)
        source.files.insert(file.key(), file->toString());
    const QJsonObject root = get("/template");
    source.files.insert(source.root, QJsonDocument(root).toJson());

    QJsonObject environment = get("/environment");
    const QJsonObject declared = root["parameters"].toObject();
    for (const char *section : {"parameters", "parameter_defaults"}) {
        QJsonObject values = environment.value(section).toObject();
        for (auto parameter = declared.begin(); parameter != declared.end(); ++parameter) {
            if (parameter->toObject().value("hidden").toVariant().toBool())
                values.remove(parameter.key());
        }
        environment.insert(section, values);
    }
    source.files.insert(source.environment, QJsonDocument(environment).toJson());
    return source;
}

QList<QJsonObject> EventReader::readNew(Session &session, const Stack &stack)
{
    constexpr int pageSize = 500;

    QList<QJsonObject> events;
    while (true) {
        const QString query = QString("/events?sort_dir=asc&nested_depth=5&limit=%1").arg(pageSize);
        const Request request{
            "GET", stack.url(session, query + (m_marker.isEmpty() ? "" : "&marker=" + m_marker))};
        const Response response = session.call(request);
        const QJsonArray page = response.status == 404
            ? QJsonArray()
            : session.json(request, response).value("events").toArray();
        const QString before = m_marker;
        for (const QJsonValue event : page) {
            m_marker = event["id"].toString();
            if (!m_seen.contains(m_marker))
                events.append(event.toObject());
            m_seen.insert(m_marker);
        }
        if (page.size() < pageSize || m_marker == before)
            return events;
    }
}

} // namespace hearth::deploy
