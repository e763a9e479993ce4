// The kinds that extensions of Neutron add: pools of subnets, trunks, forwarding, sharing, VPNs and
// firewalls.

#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"

namespace hearth::rules {
namespace {

void add(Diagnostics &out, const QString &code, const Subject &subject, const QString &summary,
         const QString &remedy)
{
    out.append({.code = code, .subject = subject, .summary = summary, .remedy = remedy});
}

/// 4 or 6; 0 if that is not known, and -1 if its ranges differ.
int versionOfPool(const Resource &pool)
{
    int version = 0;
    for (const Expression &prefix : pool.value(keys::prefixes).items()) {
        if (const auto range = literalOf<Cidr>(prefix))
            version = version == 0 || version == range->address.version() ? range->address.version()
                                                                          : -1;
    }
    return version;
}

/// The shortest and the longest prefix that it hands out.
std::pair<int, int> lengthsOfPool(const Resource &pool)
{
    const bool six = versionOfPool(pool) == 6;
    const auto length = [&](const PropertyKey &key, int usual, int any) {
        return pool.has(key) || versionOfPool(pool) <= 0 ? pool.known<int>(key).value_or(any)
                                                         : usual;
    };
    return {length(PropertyKey("least_length"), six ? 64 : 8, 0),
            length(PropertyKey("most_length"), six ? 128 : 32, 128)};
}

void checkSubnetInPool(const Deployment &deployment, const Resource &subnet, const Resource &pool,
                       Diagnostics &out)
{
    const auto range = subnet.known<Cidr>(keys::cidr);
    const int version = versionOfPool(pool);
    const auto length = range ? range->prefix : subnet.known<int>(keys::prefixLength);
    const auto [least, most] = lengthsOfPool(pool);
    if (version > 0 && !subnet.has(keys::cidr)
        && (!subnet.has(keys::ipVersion) || subnet.known<int>(keys::ipVersion))
        && subnet.known<int>(keys::ipVersion).value_or(4) != version) {
        add(out, "mixed-ip-versions", {subnet.id, keys::ipVersion},
            Tr::tr("Subnet %1 is not IPv%2, but its subnet pool %3 is")
                .arg(subnet.name, QString::number(version), pool.name),
            Tr::tr("Set the subnet's IP version to match the pool."));
        out.last().fix = fixes::set(deployment, Tr::tr("Set the IP version"), subnet,
                                    keys::ipVersion, expr::Number{double(version)});
    } else if (length && (length < least || length > most)) {
        add(out, "invalid-cidr", {subnet.id, range ? keys::cidr : keys::prefixLength},
            Tr::tr("Subnet %1 asks for a /%2, which subnet pool %3 does not hand out")
                .arg(subnet.name, QString::number(*length), pool.name),
            Tr::tr("Choose a prefix length from /%1 to /%2.").arg(least).arg(most));
    }
}

std::optional<int> mtuOf(const Deployment &deployment, const Resource *port)
{
    const Resource *subnet = port ? deployment.linked(*port, keys::subnet) : nullptr;
    const Resource *network
        = port ? deployment.linked(subnet ? *subnet : *port, keys::network) : nullptr;
    return network ? network->known<int>(PropertyKey("mtu")) : std::nullopt;
}

void checkSubnetPools(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *pool : deployment.objects(kinds::subnetPool)) {
        const PropertyKey usual("default_length");
        const auto [least, most] = lengthsOfPool(*pool);
        if (versionOfPool(*pool) < 0) {
            add(out, "mixed-ip-versions", {pool->id, keys::prefixes},
                Tr::tr("Subnet pool %1 mixes IPv4 and IPv6 ranges").arg(pool->name),
                Tr::tr("Use one subnet pool for each IP version."));
        } else if (const int length = pool->known<int>(usual).value_or(least);
                   length < least || length > most) {
            add(out, "invalid-value", {pool->id, usual},
                Tr::tr("The default prefix length %2 of subnet pool %1 is not between %3 and %4")
                    .arg(pool->name)
                    .arg(length)
                    .arg(least)
                    .arg(most),
                Tr::tr("Set “Usual prefix” between “Shortest prefix” and “Longest prefix”."));
        }
    }
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const Resource *pool = deployment.linked(*subnet, keys::subnetPool);
        const bool hasRange = subnet->known<Cidr>(keys::cidr).has_value();
        if (hasRange
            && (subnet->known<int>(keys::prefixLength)
                || (pool && deployment.target() == Target::Hot))) {
            add(out, "conflicting-values", {subnet->id, keys::cidr},
                Tr::tr("Subnet %1 has its own address range, but also asks a subnet pool for one")
                    .arg(subnet->name),
                Tr::tr("Clear the address range, or clear the subnet pool and the prefix length."));
            out.last().fix = pool
                ? fixes::clear(deployment, Tr::tr("Take the range from the subnet pool"), *subnet,
                               {keys::cidr})
                : Fix();
        } else if (pool && !pool->isExisting()) {
            checkSubnetInPool(deployment, *subnet, *pool, out);
        }
    }
}

void checkTrunks(const Deployment &deployment, Diagnostics &out)
{
    QSet<ElementId> carried;
    for (const Resource *trunk : deployment.objects(kinds::trunk)) {
        QSet<int> tags;
        for (const Expression &entry : trunk->value(keys::subPorts).items()) {
            const Subject subject{trunk->id, keys::subPorts};
            const Resource *port = deployment.design().resources.find(entry.field("port").target());
            const auto tag = literalOf<int>(entry.field("segmentation_id"));
            if (port && port->kind != kinds::port && !port->isNative()) {
                add(out, "wrong-kind", subject,
                    Tr::tr("Trunk %1 has the %2 %3 as a subport, but a subport must be a port")
                        .arg(trunk->name, port->type().noun(), port->name),
                    Tr::tr("Write it like ${port.NAME}."));
            } else if (port
                       && (carried.contains(port->id) || deployment.ownerOf(port->id)
                           || !deployment.holders(port->id, kinds::trunk, keys::port).isEmpty())) {
                add(out, "already-in-use", subject,
                    Tr::tr(
                        "Trunk %1 cannot use port %2, which already belongs to a server or a trunk")
                        .arg(trunk->name, port->name),
                    Tr::tr("Give each subport a port of its own."));
            } else if (tag && tags.contains(*tag)) {
                add(out, "duplicate-entry", subject,
                    Tr::tr("Trunk %1 uses the VLAN id %2 twice").arg(trunk->name).arg(*tag),
                    Tr::tr("Give each subport a different VLAN id."));
            }
            const auto inner = mtuOf(deployment, port);
            if (const auto outer = mtuOf(deployment, deployment.linked(*trunk, keys::port));
                inner && outer && inner > outer) {
                add(out, "invalid-value", subject,
                    Tr::tr("Trunk %1 cannot use port %2, whose network has a larger MTU than that "
                           "of the parent port")
                        .arg(trunk->name, port->name),
                    Tr::tr("Lower that network's MTU to %1.").arg(*outer));
            }
            carried << (port ? port->id : ElementId());
            tags << tag.value_or(0);
        }
    }
}

void checkForwardings(const Deployment &deployment, Diagnostics &out)
{
    QSet<QStringList> taken;
    for (const Resource *forwarding : deployment.objects(kinds::portForwarding)) {
        const Resource *address = deployment.linked(*forwarding, keys::floatingIp);
        const Resource *port = deployment.linked(*forwarding, keys::port);
        const Resource *external
            = address ? deployment.linked(*address, keys::externalNetwork) : nullptr;
        const Resource *subnet = port ? deployment.linked(*port, keys::subnet) : nullptr;
        const QString protocol
            = forwarding->known<QString>(keys::protocol).value_or(forwarding->id.toString());
        const auto isTaken = [&](const Resource *at, const PropertyKey &key) {
            const auto number = forwarding->known<int>(key);
            const qsizetype before = taken.size();
            taken << QStringList{at ? at->id.toString() : QString(), protocol,
                                 QString::number(number.value_or(0))};
            return at && number && taken.size() == before;
        };
        if (address
            && !deployment.holders(address->id, kinds::floatingIpAssociation, keys::floatingIp)
                    .isEmpty()) {
            add(out, "already-in-use", {forwarding->id},
                Tr::tr(
                    "Port forwarding %1 uses floating IP %2, which is already attached to a server")
                    .arg(forwarding->name, address->name),
                Tr::tr("Remove the floating IP's wire to the server, or use another floating IP."));
        } else if (isTaken(address, PropertyKey("outer_port"))
                   || isTaken(port, PropertyKey("inner_port"))) {
            add(out, "already-in-use", {forwarding->id},
                Tr::tr("Port forwarding %1 has the same public port or server port as another one")
                    .arg(forwarding->name),
                Tr::tr("Choose ports that no other port forwarding uses."));
        } else if (external && subnet && !deployment.mayHaveUnseen(kinds::routerInterface, *subnet)
                   && !deployment.routeOut(subnet->id, *external)) {
            add(out, "floating-ip-unreachable", {forwarding->id, keys::port},
                Tr::tr("Floating IP %1 cannot reach port %2: no router joins subnet %3 to %4")
                    .arg(address->name, port->name, subnet->name, external->name),
                Tr::tr("Wire a router to both the subnet and the external network."));
            out.last().fix = fixes::routeOut(deployment, *subnet, *external);
        }
    }
}

void checkSharing(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *policy : deployment.objects(kinds::rbacPolicy)) {
        const PropertyKey sort("object_type");
        const auto type = policy->known<QString>(sort);
        const auto isNew = [&](const char *key) {
            const Resource *object = deployment.linked(*policy, PropertyKey(key));
            return object && !object->isStandIn();
        };
        if (type
            && ((type != "network" && isNew("network"))
                || (type != "qos_policy" && isNew("qos_policy")))) {
            add(out, "conflicting-values", {policy->id, sort},
                Tr::tr("Sharing rule %1 is set to share a %2, but is wired to something else")
                    .arg(policy->name, *type),
                Tr::tr("Wire it to one network or one QoS policy, and set “Shares a” to match."));
        } else if (type && type != "network"
                   && policy->known<QString>(keys::action) == "access_as_external") {
            add(out, "conflicting-values", {policy->id, keys::action},
                Tr::tr("Sharing rule %1 uses access_as_external, which works only for a network")
                    .arg(policy->name),
                Tr::tr("Choose access_as_shared."));
        }
    }
}

void checkVpns(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *service : deployment.objects(kinds::vpnService)) {
        const Resource *router = deployment.linked(*service, keys::router);
        const Resource *subnet = deployment.linked(*service, keys::subnet);
        if (!router || router->isExisting())
            continue;
        if (!router->has(keys::externalNetwork) && !router->has(keys::native)) {
            add(out, "missing-value", {service->id, keys::router},
                Tr::tr("VPN service %1 is on router %2, which has no gateway")
                    .arg(service->name, router->name),
                Tr::tr("Wire the router to an external network."));
        } else if (subnet && !deployment.mayHaveUnseen(kinds::routerInterface, *router)
                   && std::ranges::count(deployment.plan().routersOn(*subnet), router,
                                         &AddressAssignment::router)
                       == 0) {
            add(out, "conflicting-values", {service->id, keys::subnet},
                Tr::tr("VPN service %1 cannot work: its router %2 is not attached to its subnet %3")
                    .arg(service->name, router->name, subnet->name),
                Tr::tr("Wire the router to the subnet."));
            out.last().fix = fixes::attach(deployment, *subnet, *router);
        }
    }
    for (const Resource *connection : deployment.objects(kinds::vpnConnection)) {
        const auto seconds = [&](const char *name, int usual) {
            return connection->has(PropertyKey(name)) ? connection->known<int>(PropertyKey(name))
                                                      : usual;
        };
        if (connection->isFrom(Target::Hot) && !connection->native("dpd").isNull())
            add(out, "invalid-value", {connection->id},
                Tr::tr(
                    "VPN connection %1 would fail: Heat sends “dpd” in a form that Neutron refuses")
                    .arg(connection->name),
                Tr::tr("Remove the property “dpd”."));
        const auto interval = seconds("probe_interval", 30);
        if (const auto timeout = seconds("probe_timeout", 120);
            interval && timeout && timeout <= interval)
            add(out, "invalid-value", {connection->id, PropertyKey("probe_timeout")},
                Tr::tr(
                    "The probe timeout of VPN connection %1 must be longer than its probe interval")
                    .arg(connection->name),
                Tr::tr("Raise the timeout."));
    }
}

void checkFirewallRules(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *rule : deployment.objects(kinds::firewallRule)) {
        const QString protocol = rule->has(keys::protocol)
            ? rule->known<QString>(keys::protocol).value_or("tcp").toLower()
            : "any";
        if (protocol != "tcp" && protocol != "udp"
            && (rule->known<QString>(PropertyKey("source_port"))
                || rule->known<QString>(PropertyKey("destination_port"))))
            add(out, "invalid-rule", {rule->id, keys::protocol},
                Tr::tr("Firewall rule %1 sets ports, but its protocol has no ports")
                    .arg(rule->name),
                Tr::tr("Choose TCP or UDP, or clear the ports."));
    }
}

/// Heat finds a port by its name in most places, but not for a floating IP.
void checkPortsByName(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *association : deployment.objects(kinds::floatingIpAssociation)) {
        const Resource *port = deployment.linked(*association, keys::port);
        if (port && deployment.target() == Target::Hot
            && port->known<QString>(keys::existingName)) {
            add(out, "not-convertible", {association->id, keys::port},
                Tr::tr("Heat cannot attach a floating IP to port %1, which is looked up by name")
                    .arg(port->name),
                Tr::tr("Set the port's “Existing id” instead of its “Existing name”."));
        }
    }
}

} // namespace

RuleSet extensionrules()
{
    return {
        .ofDeployment = {checkSubnetPools, checkTrunks, checkForwardings, checkSharing, checkVpns,
                         checkFirewallRules, checkPortsByName},
    };
}

} // namespace hearth::rules
