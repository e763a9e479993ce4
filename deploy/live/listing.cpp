#include "deploy/live/listing.h"

#include "core/catalog/catalog.h"
#include "core/catalog/wellknown.h"
#include "core/expression/pythonvalues.h"
#include "core/text/tr.h"
#include "deploy/cloud/profiles.h"

namespace hearth::deploy {
namespace {

QList<QJsonObject> fetchList(Session &session, const Kind::Api &api, const QString &parent = {})
{
    const QString path
        = QString(api.path).replace("{project}", session.projectId()).replace("{parent}", parent);
    const QString version = api.version.isEmpty() ? QString() : api.service + ' ' + api.version;
    QList<QJsonObject> objects;
    for (const QJsonValue item : session.list(session.url(api.service, path), api.items, version))
        objects.emplace_back(item.toObject()).insert("parent", parent);
    return objects;
}

QList<QJsonObject> fetchAll(Session &session, const Kind::Api &api, const ProjectListing &listing)
{
    if (!api.parent)
        return fetchList(session, api);
    QList<QJsonObject> objects;
    for (const QJsonObject &parent : listing.objects.value(api.parent)) {
        if (listing.owns(parent) && !parent[api.parentField].toArray().isEmpty())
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

} // namespace

bool ProjectListing::owns(const QJsonObject &object) const
{
    for (const char *field : {"project_id", "tenant_id", "owner"}) {
        if (object[field].isString())
            return object[field] == projectId;
    }
    return true;
}

ProjectListing listProject(Session &session)
{
    ProjectListing listing{session.projectId()};
    QSet<QString> begun;
    QMap<QString, QStringList> unlisted; // Kinds, by the reason.
    for (const bool parts : {false, true}) {
        for (const Kind &kind : catalog::all()) {
            if (!kind.api || kind.api->service.isEmpty() || bool(kind.api->parent) != parts)
                continue;
            const QString &service = kind.api->service;
            if (!begun.contains(service) && session.services().contains(service))
                session.monitor().report({.text = Tr::tr("Reading the %1 service.").arg(service)});
            begun.insert(service);
            session.monitor().pause();
            if (const auto reason = addKind(listing, session, kind, *kind.api);
                reason && kind.isReadable())
                unlisted[reason->summary] << kind.noun();
        }
    }
    for (const auto &[reason, nouns] : unlisted.asKeyValueRange()) {
        listing.warnings.append({.severity = Severity::Warning,
                                 .code = "not-listed",
                                 .summary = Tr::tr("These kinds are not read: %1. The reason: “%2”")
                                                .arg(nouns.join(", "), reason)});
    }
    for (QJsonObject &share : listing.objects[kinds::share]) {
        if (listing.owns(share))
            share["access"] = accessRulesOf(share.value("id").toString(), session);
    }
    for (QJsonObject &server : listing.objects[kinds::server])
        addPortOrder(server, session);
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
