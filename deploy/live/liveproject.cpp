#include "deploy/live/liveproject.h"

#include "core/text/secrets.h"
#include "deploy/live/reshaping.h"

namespace hearth::deploy {
namespace {

using namespace expr;

ElementId liveIdOf(const KindId &kind, const QString &cloudId)
{
    return idFor(kind.toString() + ' ' + cloudId);
}

/// Null for all that is empty.
Expression constantOf(const QJsonValue &json)
{
    if (json.isBool())
        return Boolean{json.toBool()};
    if (json.isDouble())
        return Number{json.toDouble()};
    List list;
    for (const QJsonValue item : json.toArray())
        list.items << constantOf(item);
    if (!list.items.isEmpty())
        return list;
    Map map;
    const QJsonObject object = json.toObject();
    for (const QString &key : object.keys()) {
        const QString text = object[key].toString();
        const bool secret
            = ((namesASecret(key) || key.startsWith("temp-url-key")) && !text.isEmpty())
            || holdsPrivateKey(text) || !secretAssignedIn(text).isEmpty();
        map.set(key,
                secret                       ? Expression(withheldValue)
                    : object[key].isString() ? Text{text}
                                             : constantOf(object[key]));
    }
    if (!map.entries.isEmpty())
        return map;
    return json.toString().isEmpty() ? Expression() : Text{json.toString()};
}

class LiveReader
{
public:
    explicit LiveReader(const ProjectListing &listing)
        : m_listing(reshaped(listing))
    {
        for (const QJsonObject &balancer : m_listing.objects.value(kinds::loadBalancer))
            m_balancerOfPort.insert(balancer["vip_port_id"].toString(), balancer["id"].toString());
        for (const QJsonObject &network : m_listing.objects.value(kinds::providerNetwork))
            m_providerNetworks.insert(network["id"].toString());
    }

    LiveProject read()
    {
        m_project.offeredNames = m_listing.offeredNames;
        m_project.skipped = m_listing.skipped;
        m_project.warnings = m_listing.warnings;
        m_project.seesOtherDefaultGroups = m_listing.seesOtherDefaultGroups;
        for (const Kind &kind : catalog::all()) {
            QList<QJsonObject> objects = m_listing.objects.value(kind.id);
            std::ranges::sort(objects, {}, [](const QJsonObject &each) {
                return std::pair(each["name"].toString(), each["id"].toString());
            });
            for (const QJsonObject &object : std::as_const(objects)) {
                if (kind.api)
                    add(kind, *kind.api, object);
            }
        }
        for (const auto &[kind, cloudId] : std::as_const(m_linked)) {
            if (const ElementId id = liveIdOf(kind, cloudId); !m_project.objects.contains(id)) {
                m_project.objects.put({id, kind, {}});
                m_project.origins.insert(id, {cloudId});
            }
        }
        return m_project;
    }

private:
    void add(const Kind &kind, const Kind::Api &api, const QJsonObject &json)
    {
        LiveProject::Origin origin{json["id"].toString(), m_listing.owns(json) && !kind.existing};
        Resource object{liveIdOf(kind.id, origin.cloudId), kind.id, json["name"].toString()};
        for (const auto &[key, path] : api.fields)
            object.set(key, valueOf(*kind.property(key), valueAt(json, path)));
        for (const auto &[path, plain] : api.plain.entries) {
            if (const Expression found = constantOf(valueAt(json, path));
                !found.isNull() && found != plain)
                origin.lostFields << path;
        }
        for (const QString &name : json["arguments"].toObject().keys()) {
            if (const QString value = json["arguments"][name].toString(); !value.isEmpty())
                origin.arguments.insert(name, value);
        }
        m_project.objects.put(object);
        m_project.origins.insert(object.id, origin);
    }

    Expression valueOf(const Property &property, const QJsonValue &json)
    {
        if (json.isArray()) {
            List list;
            for (const QJsonValue item : json.toArray())
                list.items << valueOf(property, item);
            return list;
        }
        if (property.type == PropertyType::Integer && json.isString())
            return Number{json.toString().toDouble()};
        if (property.type == PropertyType::Record) {
            Map record;
            for (const Property &field : property.fields) {
                const Expression value = field.key == keys::port
                    ? referenceTo(kinds::port, json["port_id"].toString())
                    : constantOf(json[field.key.toString()]);
                if (!value.isNull())
                    record.set(field.key.toString(), value);
            }
            return record.entries.isEmpty() ? Expression() : record;
        }
        return isLiveLink(property) ? referenceTo(property.link, json.toString())
                                    : constantOf(json);
    }

    Expression referenceTo(const KindId &kind, const QString &cloudId)
    {
        if (cloudId.isEmpty())
            return {};
        if (kind == kinds::port && m_balancerOfPort.contains(cloudId))
            return Reference{liveIdOf(kinds::loadBalancer, m_balancerOfPort[cloudId])};
        if (kind == kinds::network && m_providerNetworks.contains(cloudId))
            return Reference{liveIdOf(kinds::providerNetwork, cloudId)};
        m_linked.append({kind, cloudId});
        return Reference{liveIdOf(kind, cloudId)};
    }

    ProjectListing m_listing;
    QHash<QString, QString> m_balancerOfPort;
    QSet<QString> m_providerNetworks;
    QList<std::pair<KindId, QString>> m_linked;
    LiveProject m_project;
};

/// Releases of Neutron differ in what they give an IPv6 subnet.
LiveProject::Usual usualAddressesOf(const Resource &subnet, const PropertyKey &key)
{
    const auto range = subnet.known<Cidr>(keys::cidr);
    if (!range || range->address.version() == 6)
        return {.isSure = false};
    const IpAddress first = range->first().advanced(1);
    const auto gateway = subnet.known<IpAddress>(keys::gateway);
    if (key == keys::gateway)
        return {gateway ? Text{first.toString()} : Expression()};
    if (gateway && gateway != first)
        return {.isSure = false};
    return {List{{Map{{{"start", Text{first.advanced(gateway ? 1 : 0).toString()}},
                       {"end", Text{range->last().previous().toString()}}}}}}};
}

} // namespace

const Resource *LiveProject::find(const KindId &kind, const QString &cloudId) const
{
    return objects.find(liveIdOf(kind, kind == kinds::secret ? cloudId.section('/', -1) : cloudId));
}

bool LiveProject::isDefaultGroup(const Resource &object) const
{
    return object.kind == kinds::securityGroup && object.name == "default"
        && origins.value(object.id).isOwn;
}

LiveProject::Usual LiveProject::usualOf(const Resource &object, const PropertyKey &key) const
{
    if (object.kind == kinds::subnet && (key == keys::gateway || key == keys::pools))
        return usualAddressesOf(object, key);
    if (const auto range = object.known<Cidr>(keys::cidr); range && key == keys::ipVersion)
        return {Number{double(range->address.version())}};
    if (const Resource *network = linked(object, keys::network);
        network && key == keys::portSecurity && network->has(key))
        return {network->value(key)};

    const Kind::Api api = object.type().api.value_or(Kind::Api());
    const Property &property = *object.type().property(key);
    return {property.type == PropertyType::Boolean ? Boolean{property.onByDefault}
                                                   : api.usual.value(key),
            !api.chosen.contains(key)};
}

LiveProject liveProjectOf(const ProjectListing &listing)
{
    return LiveReader(listing).read();
}

bool isLiveLink(const Property &property)
{
    static const QSet<KindId> named
        = {kinds::flavor, kinds::image, kinds::keyPair, kinds::secret, kinds::volumeType};
    return property.isLink() && !named.contains(property.link)
        && catalog::kind(property.link).isReadable();
}

} // namespace hearth::deploy
