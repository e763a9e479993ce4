#include "deploy/live/listing.h"

#include "core/catalog/catalog.h"
#include "core/catalog/wellknown.h"
#include "core/expression/pythonvalues.h"
#include "core/text/tr.h"
#include "deploy/cloud/profiles.h"

namespace hearth::deploy {
namespace {

QJsonArray fetchItems(Session &session, const Kind::Api &api, const QUrl &url)
{
    const QString version = api.version.isEmpty() ? QString() : api.service + ' ' + api.version;
    switch (api.answer) {
    case Kind::Api::Answer::Pages: break;
    case Kind::Api::Answer::List: return session.listAfterMarkers(url, api.idField);
    case Kind::Api::Answer::Object: return {session.json({"GET", url}).value(api.items)};
    }
    return session.list(url, api.items, version);
}

QList<QJsonObject> fetchList(Session &session, const Kind::Api &api, const QString &parent = {})
{
    const QString path
        = QString(api.path).replace("{project}", session.projectId()).replace("{parent}", parent);
    QList<QJsonObject> objects;
    for (const QJsonValue item : fetchItems(session, api, session.url(api.service, path))) {
        QJsonObject &object = objects.emplace_back(item.toObject());
        object.insert("parent", parent);
        object.insert("id",
                      api.answer == Kind::Api::Answer::Object
                          ? parent
                          : item[api.idField].toString().section('/', -1));
    }
    return objects;
}

QList<QJsonObject> fetchAll(Session &session, const Kind::Api &api, const ProjectListing &listing)
{
    QList<QJsonObject> objects;
    if (!api.parent) {
        objects = fetchList(session, api);
        objects.removeIf([&](const QJsonObject &each) {
            return api.administered && !listing.administered.names(each);
        });
    }
    for (const QJsonObject &parent : listing.objects.value(api.parent)) {
        if (listing.owns(parent)
            && (api.parentField.isEmpty() || !parent[api.parentField].toArray().isEmpty()))
            objects += fetchList(session, api, parent["id"].toString());
    }
    return objects;
}

/// Gives the cloud's reason if it does not list the kind.
std::optional<Diagnostic> addKind(ProjectListing &listing, Session &session, const Kind &kind,
                                  const Kind::Api &api)
{
    const auto objects = attempt([&] { return fetchAll(session, api, listing); });
    if (!objects && isUnavailable(objects.error())) {
        listing.skipped.insert(kind.id);
        return objects.error();
    }
    listing.objects.insert(kind.id, objects.orThrow());
    if (listing.skipped.contains(api.parent))
        listing.skipped.insert(kind.id);
    return {};
}

/// Only the order of the keys in Nova's answer tells which of a server's ports is the first, and
/// QJsonObject sorts them.
void addPortOrder(QJsonObject &server, Session &session)
{
    const QJsonObject networks = server.value("addresses").toObject();
    QStringList order = networks.keys();
    if (order.size() > 1) {
        const Response response = session.call(
            {"GET", session.url("compute", "/servers/" + server.value("id").toString())});
        const Expression answer = python::fromJson(response.body).value_or(Expression());
        order.clear();
        for (const auto &entry : answer.field("server").field("addresses").entries())
            order << entry.first;
    }
    QJsonArray macs;
    for (const QString &network : std::as_const(order)) {
        for (const QJsonValue address : networks[network].toArray())
            macs << address["OS-EXT-IPS-MAC:mac_addr"];
    }
    server.insert("macs", macs);
}

/// Swift gives a container's settings only as headers.
void addSettings(QJsonObject &container, Session &session)
{
    const QString name = QUrl::toPercentEncoding(container.value("name").toString());
    const Request request{"GET", session.url("object-store", '/' + name + "?format=json&limit=1")};
    const Response response = session.call(request);
    if (!response.isOk())
        session.json(request, response); // Throws the cloud's reason.
    const QByteArray prefix = "x-container-meta-";
    QJsonObject metadata;
    for (const auto &[header, value] : response.headers.asKeyValueRange()) {
        if (header.startsWith(prefix))
            metadata.insert(QString(header.mid(prefix.size())), QString(value));
    }
    container.insert("metadata", metadata);
    container.insert("read", QString(response.headers["x-container-read"]));
    container.insert("write", QString(response.headers["x-container-write"]));
}

} // namespace

void AdministeredObjects::add(const Kind &kind, const QString &handle)
{
    if (!kind.api || !kind.api->administered)
        return;
    kinds << kind.id;
    if (kind.id == kinds::user)
        kinds << kinds::roleAssignment; // To find those that were added by hand.
    if (!handle.isEmpty())
        (kind.id == kinds::providerNetwork ? providerNetworks : handles) << handle;
}

bool ProjectListing::owns(const QJsonObject &object) const
{
    for (const char *field : {"project_id", "tenant_id", "owner"}) {
        if (object[field].isString())
            return object[field] == projectId;
    }
    return true;
}

ProjectListing listProject(Session &session, const AdministeredObjects &administered)
{
    ProjectListing listing{.projectId = session.projectId(), .administered = administered};
    QSet<QString> begun;
    QMap<QString, QStringList> unlisted; // Kinds, by the reason.
    for (const bool parts : {false, true}) {
        for (const Kind &kind : catalog::all()) {
            if (!kind.api || kind.api->service.isEmpty() || bool(kind.api->parent) != parts
                || (kind.api->administered && !administered.kinds.contains(kind.id)))
                continue;
            const QString &service = kind.api->service;
            if (!begun.contains(service) && session.services().contains(service))
                session.monitor().report({.text = Tr::tr("Reading the %1 service.").arg(service)});
            begun.insert(service);
            session.monitor().pause();
            if (const auto reason = addKind(listing, session, kind, *kind.api))
                unlisted[reason->summary] << kind.noun();
        }
    }
    for (const auto &[reason, nouns] : unlisted.asKeyValueRange()) {
        listing.warnings.append(
            {.severity = Severity::Warning,
             .code = "not-listed",
             .summary = Tr::tr("Hearth could not read these kinds of object: %1. The reason: “%2”")
                            .arg(nouns.join(", "), reason)});
    }
    for (QJsonObject &share : listing.objects[kinds::share]) {
        if (listing.owns(share))
            share["access"] = accessRulesOf(share.value("id").toString(), session);
    }
    for (QJsonObject &server : listing.objects[kinds::server])
        addPortOrder(server, session);
    // An administrator's look-up by name would find that of every project.
    if (!listing.skipped.contains(kinds::securityGroup)) {
        const QUrl named
            = session.url("network", "/security-groups?name=default&fields=id&limit=2");
        listing.seesOtherDefaultGroups
            = session.json({"GET", named}).value("security_groups").toArray().size() > 1;
    }
    for (QJsonObject &container : listing.objects[kinds::container])
        addSettings(container, session);
    for (const QJsonObject &image : listing.objects.value(kinds::image))
        listing.offeredNames.insert(image["id"].toString(), image["name"].toString());
    for (const QJsonValue flavor : fetchOffers(session, Offering::Flavors).value_or(QJsonArray()))
        listing.offeredNames.insert(flavor["id"].toString(), flavor["name"].toString());
    return listing;
}

QJsonArray accessRulesOf(const QString &share, Session &session)
{
    // Manila's first version has only an action for that, which changes nothing.
    const Request request{"POST", session.url("sharev2", "/shares/" + share + "/action"),
                          QJsonObject{{"os-access_list", QJsonValue()}}, true};
    return session.json(request).value("access_list").toArray();
}

QJsonValue valueAt(const QJsonObject &object, const QString &path)
{
    QJsonValue value = object;
    for (const QString &step : path.split('.'))
        value = value.isArray() ? value[step.toInt()] : value[step];
    return value;
}

} // namespace hearth::deploy
