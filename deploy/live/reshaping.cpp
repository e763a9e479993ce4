#include "deploy/live/reshaping.h"

#include "core/catalog/wellknown.h"

namespace hearth::deploy {
namespace {

using Objects = QList<QJsonObject>;

QString textAt(const QJsonObject &object, const QString &path)
{
    return valueAt(object, path).toString();
}

QHash<QString, QJsonObject> byId(const Objects &objects)
{
    QHash<QString, QJsonObject> index;
    for (const QJsonObject &object : objects)
        index.insert(textAt(object, "id"), object);
    return index;
}

bool isRouterInterface(const QJsonObject &port)
{
    static const QStringList owners
        = {"network:router_interface", "network:router_interface_distributed",
           "network:ha_router_replicated_interface"};
    return owners.contains(textAt(port, "device_owner"));
}

bool isMadeByTheCloud(const QJsonObject &port)
{
    const QString owner = textAt(port, "device_owner");
    return (owner.startsWith("network:") && !isRouterInterface(port)) || owner == "Octavia"
        || owner == "neutron:LOADBALANCERV2" || owner.startsWith("ovn-lb-hm:")
        || owner.startsWith("manila:");
}

void reshapePorts(ProjectListing &listing)
{
    const auto subnets = byId(listing.objects.value(kinds::subnet));
    QSet<QString> balancerPorts;
    for (const QJsonObject &balancer : listing.objects.value(kinds::loadBalancer))
        balancerPorts.insert(textAt(balancer, "vip_port_id"));

    Objects ports;
    Objects interfaces;
    for (QJsonObject port : listing.objects.value(kinds::port)) {
        if (isMadeByTheCloud(port) || balancerPorts.contains(textAt(port, "id")))
            continue;
        // An address that Neutron adds by itself comes last.
        QJsonArray addresses;
        QJsonArray automatic;
        for (const QJsonValue address : port.value("fixed_ips").toArray()) {
            const QString subnet = address["subnet_id"].toString();
            const bool isAutomatic = QStringList{"slaac", "dhcpv6-stateless"}.contains(
                textAt(subnets.value(subnet), "ipv6_address_mode"));
            (isAutomatic ? automatic : addresses) << address;
            if (isRouterInterface(port)) {
                interfaces << QJsonObject{{"id", subnet + textAt(port, "id")},
                                          {"router", textAt(port, "device_id")},
                                          {"subnet", subnet},
                                          {"port", textAt(port, "id")}};
            }
        }
        std::ranges::copy(std::as_const(automatic), std::back_inserter(addresses));
        port["fixed_ips"] = addresses;

        QJsonArray pairs;
        for (const QJsonValue given : port.value("allowed_address_pairs").toArray()) {
            QJsonObject pair = given.toObject();
            if (given["mac_address"] == port.value("mac_address"))
                pair.remove("mac_address");
            pairs << pair;
        }
        port["allowed_address_pairs"] = pairs;
        ports << port;
    }
    listing.objects[kinds::port] = ports;
    listing.objects[kinds::routerInterface] = interfaces;
}

/// The bootable volume with the first device's name.
QString bootVolumeOf(const QString &server, const Objects &attachments)
{
    QMap<std::pair<qsizetype, QString>, QString> byDevice;
    for (const QJsonObject &attachment : attachments) {
        const QString device = textAt(attachment, "device");
        if (attachment["server"] == server && attachment["bootable"] == "true")
            byDevice.insert({device.size(), device}, textAt(attachment, "volume"));
    }
    return byDevice.isEmpty() ? QString() : byDevice.first();
}

Objects reshapeVolumes(ProjectListing &listing)
{
    Objects attachments;
    for (QJsonObject &volume : listing.objects[kinds::volume]) {
        QJsonObject metadata = volume.value("metadata").toObject();
        metadata.remove("attached_mode");
        if (metadata.value("readonly") == "False")
            metadata.remove("readonly");
        volume["metadata"] = metadata;
        // A copy inherits what is known of its original's image.
        if (!(textAt(volume, "snapshot_id") + textAt(volume, "source_volid")).isEmpty())
            volume.remove("volume_image_metadata");
        for (const QJsonValue attachment : volume.value("attachments").toArray()) {
            const QString server = attachment["server_id"].toString();
            attachments << QJsonObject{{"id", server + textAt(volume, "id")},
                                       {"server", server},
                                       {"volume", textAt(volume, "id")},
                                       {"device", attachment["device"]},
                                       {"bootable", textAt(volume, "bootable")}};
        }
    }
    return attachments;
}

void reshapeServers(ProjectListing &listing)
{
    Objects attachments = reshapeVolumes(listing);
    QHash<QString, Objects> ports;
    for (const QJsonObject &port : listing.objects.value(kinds::port))
        ports[textAt(port, "device_id")] << port;
    QHash<QString, QString> groups;
    for (const QJsonObject &group : listing.objects.value(kinds::serverGroup)) {
        for (const QJsonValue member : group["members"].toArray())
            groups.insert(member.toString(), textAt(group, "id"));
    }

    QSet<QString> bootVolumes;
    for (QJsonObject &server : listing.objects[kinds::server]) {
        const QString id = textAt(server, "id");
        const QVariantList macs = server.value("macs").toArray().toVariantList();
        Objects own = ports.value(id);
        std::ranges::stable_sort(own, {}, [&](const QJsonObject &port) {
            return size_t(macs.indexOf(textAt(port, "mac_address")));
        });
        QJsonArray portIds;
        for (const QJsonObject &port : std::as_const(own))
            portIds << port["id"];
        server["ports"] = portIds;
        if (const QString state = textAt(server, "status").toLower();
            QStringList{"shutoff", "paused", "shelved_offloaded"}.contains(state))
            server["arguments"] = QJsonObject{{"power_state", state}};
        server["server_group"] = groups.value(id);
        server["config_drive"] = textAt(server, "config_drive") == "True";
        if (textAt(server, "image.id").isEmpty()) {
            server["boot_volume"] = bootVolumeOf(id, attachments);
            bootVolumes.insert(textAt(server, "boot_volume"));
        }
    }
    attachments.removeIf(
        [&](const QJsonObject &each) { return bootVolumes.contains(textAt(each, "volume")); });
    listing.objects[kinds::volumeAttachment] = attachments;

    for (QJsonObject &key : listing.objects[kinds::keyPair]) {
        key = key.value("keypair").toObject();
        key["id"] = textAt(key, "name");
        key["public_key"] = textAt(key, "public_key").trimmed();
    }
}

/// A pool lists the listeners that redirect to it too.
void reshapePools(ProjectListing &listing)
{
    QHash<QString, QStringList> listeners;
    for (const QJsonObject &listener : listing.objects.value(kinds::listener))
        listeners[textAt(listener, "default_pool_id")] << textAt(listener, "id");
    for (QJsonObject &pool : listing.objects[kinds::pool]) {
        const QStringList own = listeners.value(textAt(pool, "id"));
        pool["listener"] = own.value(0);
        pool["other_listeners"] = QJsonArray::fromStringList(own.mid(1));
    }
}

void reshapeRules(ProjectListing &listing)
{
    for (QJsonObject &rule : listing.objects[kinds::securityGroupRule]) {
        rule["arguments"] = QJsonObject{{"protocol", textAt(rule, "protocol")},
                                        {"remote_ip_prefix", textAt(rule, "remote_ip_prefix")},
                                        {"description", textAt(rule, "description")}};
        rule["protocol"] = protocolNamed(textAt(rule, "protocol"));
    }

    Objects limits;
    for (QJsonObject &policy : listing.objects[kinds::qosPolicy]) {
        QJsonArray others;
        for (const QJsonValue rule : policy.value("rules").toArray()) {
            if (rule["type"] != "bandwidth_limit")
                others << rule["type"];
            else if (listing.owns(policy))
                limits.emplace_back(rule.toObject()).insert("parent", textAt(policy, "id"));
        }
        policy["other_rules"] = others;
    }
    listing.objects[kinds::bandwidthLimit] = limits;
}

/// Neutron gives each project a firewall group “default”, with two policies and their rules.
void reshapeFirewalls(ProjectListing &listing)
{
    static const QRegularExpression given(R"(\Adefault(\z| ingress| egress))");
    for (const KindId &kind :
         {KindId("firewall_group"), KindId("firewall_policy"), kinds::firewallRule}) {
        listing.objects[kind].removeIf(
            [](const QJsonObject &each) { return textAt(each, "name").contains(given); });
    }
    for (QJsonObject &rule : listing.objects[kinds::firewallRule])
        rule["protocol"] = rule.value("protocol").toString("any");
}

void reshapeZones(ProjectListing &listing)
{
    for (const KindId &kind : {kinds::dnsZone, kinds::recordSet}) {
        listing.objects[kind].removeIf([](const QJsonObject &each) {
            return each["action"] == "DELETE" || each["type"] == "SOA"
                || (each["type"] == "NS" && each["name"] == each["zone_name"]);
        });
    }
}

void reshapeAdministered(ProjectListing &listing)
{
    Objects &networks = listing.objects[kinds::network];
    const auto isOrdinary = [&](const QJsonObject &network) {
        return !listing.administered.providerNetworks.contains(textAt(network, "id"))
            && !listing.administered.providerNetworks.contains(textAt(network, "name"));
    };
    const auto provided = std::ranges::stable_partition(networks, isOrdinary);
    const Objects providerNetworks(provided.begin(), provided.end());
    networks.erase(provided.begin(), provided.end());
    listing.objects[kinds::providerNetwork] = providerNetworks;

    Objects &assignments = listing.objects[kinds::roleAssignment];
    assignments.removeIf(
        [](const QJsonObject &each) { return textAt(each, "scope.project.id").isEmpty(); });
    for (QJsonObject &each : assignments)
        each["id"]
            = textAt(each, "parent") + textAt(each, "scope.project.id") + textAt(each, "role.id");
}

void reshapeAlarms(ProjectListing &listing)
{
    for (QJsonObject &alarm : listing.objects[kinds::alarm])
        alarm["rule"] = alarm.value("gnocchi_aggregation_by_resources_threshold_rule");
}

} // namespace

QString protocolNamed(const QString &given)
{
    static const QHash<QString, QString> protocols
        = {{"1", "icmp"},   {"6", "tcp"},           {"17", "udp"},       {"47", "gre"},
           {"50", "esp"},   {"51", "ah"},           {"58", "ipv6-icmp"}, {"112", "vrrp"},
           {"132", "sctp"}, {"icmpv6", "ipv6-icmp"}};
    return protocols.value(given, given.toLower());
}

ProjectListing reshaped(ProjectListing listing)
{
    for (QJsonObject &subnet : listing.objects[kinds::subnet])
        subnet["no_gateway"] = subnet.value("gateway_ip").isNull();
    Objects associations = listing.objects.value(kinds::floatingIp);
    associations.removeIf(
        [](const QJsonObject &each) { return textAt(each, "port_id").isEmpty(); });
    listing.objects[kinds::floatingIpAssociation] = associations;
    reshapePorts(listing);
    reshapeServers(listing);
    reshapePools(listing);
    reshapeRules(listing);
    reshapeFirewalls(listing);
    reshapeZones(listing);
    reshapeAdministered(listing);
    reshapeAlarms(listing);
    for (QJsonObject &policy : listing.objects[kinds::rbacPolicy])
        policy.insert(textAt(policy, "object_type"), policy.value("object_id"));

    for (const auto &[wire, source] : {std::pair(kinds::routerInterface, kinds::port),
                                       std::pair(kinds::floatingIpAssociation, kinds::floatingIp),
                                       std::pair(kinds::volumeAttachment, kinds::volume),
                                       std::pair(kinds::bandwidthLimit, kinds::qosPolicy),
                                       std::pair(kinds::providerNetwork, kinds::network)}) {
        if (listing.skipped.contains(source))
            listing.skipped.insert(wire);
    }
    return listing;
}

} // namespace hearth::deploy
