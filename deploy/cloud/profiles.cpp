#include "deploy/cloud/profiles.h"

#include "core/text/filewriting.h"
#include "core/text/textfile.h"
#include "deploy/cloud/cloudgroups.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace hearth::deploy {
namespace {

struct QuotaField {
    QuotaKind kind;
    QString service;
    QString limit; ///< Also its key in a stored profile.
    QString used = {};
};

const QList<QuotaField> &quotaFields()
{
    using enum QuotaKind;
    static const QList<QuotaField> fields = {
        {Servers, "compute", "maxTotalInstances", "totalInstancesUsed"},
        {Cores, "compute", "maxTotalCores", "totalCoresUsed"},
        {Memory, "compute", "maxTotalRAMSize", "totalRAMUsed"},
        {Volumes, "block-storage", "maxTotalVolumes", "totalVolumesUsed"},
        {Storage, "block-storage", "maxTotalVolumeGigabytes", "totalGigabytesUsed"},
        {Networks, "network", "network"},
        {Routers, "network", "router"},
        {FloatingIps, "network", "floatingip"},
        {SecurityGroups, "network", "security_group"},
    };
    return fields;
}

struct Listing {
    Offering offering;
    QString service;
    QString path;
    QString collection; ///< Also its key in a stored profile.
};

const QList<Listing> &listings()
{
    using enum Offering;
    static const QList<Listing> all = {
        {Images, "image", "/images?limit=1000", "images"},
        {Flavors, "compute", "/flavors/detail", "flavors"},
        {KeyPairs, "compute", "/os-keypairs", "keypairs"},
        {ExternalNetworks, "network", "/networks?router:external=true", "networks"},
        {Zones, "compute", "/os-availability-zone", "availabilityZoneInfo"},
    };
    return all;
}

/// Gives nothing if the cloud lacks the service, or refuses this one request.
template<typename Function>
auto ifOffered(Function function) -> std::optional<decltype(function())>
{
    const auto result = attempt(function);
    if (!result && isUnavailable(result.error()))
        return {};
    return result.orThrow();
}

void fetchQuotas(Session &session, const QString &service, CloudProfile &profile)
{
    const bool neutron = service == "network";
    const auto answer = ifOffered([&] {
        return QJsonValue(
            session.json({"GET",
                          session.url(service,
                                      neutron ? "/quotas/" + session.projectId() + "/details.json"
                                              : "/limits")}));
    });
    for (const QuotaField &field : quotaFields()) {
        if (!answer || field.service != service)
            continue;
        const QJsonValue figures
            = neutron ? (*answer)["quota"][field.limit] : (*answer)["limits"]["absolute"];
        profile.quotas[field.kind] = {figures[neutron ? "used" : field.used].toInt(),
                                      figures[neutron ? "limit" : field.limit].toInt(-1)};
    }
}

QString pathOfProfile(const QString &cloud)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + "/hearth/profiles/" + QUrl::toPercentEncoding(cloud) + ".json";
}

} // namespace

std::optional<QJsonArray> fetchOffers(Session &session, Offering offering)
{
    const Listing &listing = *std::ranges::find(listings(), offering, &Listing::offering);
    return ifOffered([&] {
        return session.list(session.url(listing.service, listing.path), listing.collection);
    });
}

QString nameOfOffer(const QJsonValue &offer)
{
    return offer["name"].toString(offer["zoneName"].toString(offer["keypair"]["name"].toString()));
}

CloudProfile fetchProfile(Session &session)
{
    CloudProfile profile;
    profile.cloud = session.cloud().name;
    profile.fetched = QDateTime::currentDateTimeUtc();
    profile.services = session.services();
    for (const Listing &listing : listings()) {
        const auto items = fetchOffers(session, listing.offering);
        if (!items)
            continue;
        QStringList &names = profile.names[listing.offering];
        for (const QJsonValue item : *items) {
            names << nameOfOffer(item);
            if (listing.offering == Offering::Flavors)
                profile.flavors[names.last()] = {item["vcpus"].toInt(), item["ram"].toInt()};
        }
        names.removeAll("");
        names.sort();
    }
    for (const char *service : {"compute", "block-storage", "network"})
        fetchQuotas(session, service, profile);
    const auto groups = ifOffered([&] {
        return session.list(
            session.url("network", "/security-groups?project_id=" + session.projectId()),
            "security_groups");
    });
    profile.groups = groupsFromJson(groups.value_or(QJsonArray()));
    return profile;
}

Result<> storeProfile(const CloudProfile &profile)
{
    QJsonObject names;
    for (const Listing &listing : listings()) {
        if (profile.names.contains(listing.offering))
            names[listing.collection] = QJsonArray::fromStringList(profile.names[listing.offering]);
    }
    QJsonObject flavors;
    for (const auto &[name, flavor] : profile.flavors.asKeyValueRange())
        flavors[name] = QJsonArray{flavor.cores, flavor.memory};
    QJsonObject quotas;
    for (const QuotaField &field : quotaFields()) {
        if (profile.quotas.contains(field.kind))
            quotas[field.limit]
                = QJsonArray{profile.quotas[field.kind].used, profile.quotas[field.kind].limit};
    }

    const QJsonObject root{{"fetched", profile.fetched.toString(Qt::ISODateWithMs)},
                           {"services", QJsonArray::fromStringList(profile.services)},
                           {"names", names},
                           {"flavors", flavors},
                           {"quotas", quotas},
                           {"security_groups", groupsAsJson(profile.groups)}};
    const QString path = pathOfProfile(profile.cloud);
    QDir().mkpath(QFileInfo(path).path());
    return writeTextFile(path, QJsonDocument(root).toJson());
}

std::optional<CloudProfile> storedProfile(const QString &cloud)
{
    const Result<QString> text = readTextFile(pathOfProfile(cloud));
    const QJsonDocument root = QJsonDocument::fromJson(text ? text->toUtf8() : QByteArray());
    if (!root.isObject())
        return {};

    CloudProfile profile;
    profile.cloud = cloud;
    profile.fetched = QDateTime::fromString(root["fetched"].toString(), Qt::ISODateWithMs);
    profile.groups = groupsFromJson(root["security_groups"].toArray());
    profile.services = root["services"].toVariant().toStringList();
    for (const Listing &listing : listings()) {
        if (const QJsonValue names = root["names"][listing.collection]; names.isArray())
            profile.names[listing.offering] = names.toVariant().toStringList();
    }
    for (const QString &name : root["flavors"].toObject().keys())
        profile.flavors[name]
            = {root["flavors"][name][0].toInt(), root["flavors"][name][1].toInt()};
    for (const QuotaField &field : quotaFields()) {
        if (const QJsonValue figures = root["quotas"][field.limit]; figures.isArray())
            profile.quotas[field.kind] = {figures[0].toInt(), figures[1].toInt(-1)};
    }
    return profile;
}

} // namespace hearth::deploy
