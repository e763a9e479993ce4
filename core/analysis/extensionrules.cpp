// The kinds that extensions of Neutron add: pools of subnets, trunks, forwarding, sharing, VPNs and
// firewalls.

#include "core/analysis/rules.h"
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
            Tr::tr("%1 is not of IPv%2, as its pool %3 is")
                .arg(subnet.name, QString::number(version), pool.name),
            Tr::tr("Set its IP version."));
        out.last().fix = fixes::set(deployment, Tr::tr("Set the IP version"), subnet,
                                    keys::ipVersion, expr::Number{double(version)});
    } else if (length && (length < least || length > most)) {
        add(out, "invalid-cidr", {subnet.id, range ? keys::cidr : keys::prefixLength},
            Tr::tr("%1 asks for a /%2, which its pool %3 does not hand out")
                .arg(subnet.name, QString::number(*length), pool.name),
            Tr::tr("Ask for a /%1 to a /%2.").arg(least).arg(most));
    }
}

std::optional<int> mtuOf(const Deployment &deployment, const Resource *port)
{
    const Resource *subnet = port ? deployment.linked(*port, keys::subnet) : nullptr;
    const Resource *network
        = port ? deployment.linked(subnet ? *subnet : *port, keys::network) : nullptr;
    return network ? network->known<int>(PropertyKey("mtu")) : std::nullopt;
}

} // namespace

void checkSubnetPools(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *pool : deployment.objects(kinds::subnetPool)) {
        const PropertyKey usual("default_length");
        const auto [least, most] = lengthsOfPool(*pool);
        if (versionOfPool(*pool) < 0) {
            add(out, "mixed-ip-versions", {pool->id, keys::prefixes},
                Tr::tr("%1 has ranges of both IP versions").arg(pool->name),
                Tr::tr("Use a pool for each."));
        } else if (const int length = pool->known<int>(usual).value_or(least);
                   length < least || length > most) {
            add(out, "invalid-value", {pool->id, usual},
                Tr::tr("%1: the usual prefix %2 is not between %3 and %4")
                    .arg(pool->name)
                    .arg(length)
                    .arg(least)
                    .arg(most),
                Tr::tr("Put the three lengths in order."));
        }
    }
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const Resource *pool = deployment.linked(*subnet, keys::subnetPool);
        const bool hasRange = subnet->known<Cidr>(keys::cidr).has_value();
        if (hasRange
            && (subnet->known<int>(keys::prefixLength)
                || (pool && deployment.target() == Target::Hot))) {
            add(out, "conflicting-values", {subnet->id, keys::cidr},
                Tr::tr("%1 has a range of its own, and asks a pool for one").arg(subnet->name),
                Tr::tr("Clear one of the two."));
            out.last().fix = pool ? fixes::clear(deployment, Tr::tr("Leave the range to the pool"),
                                                 *subnet, {keys::cidr})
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
                    Tr::tr("%1 carries the %2 %3, which is no port")
                        .arg(trunk->name, port->type().noun(), port->name),
                    Tr::tr("Write it like ${port.NAME}."));
            } else if (port
                       && (carried.contains(port->id) || deployment.ownerOf(port->id)
                           || !deployment.holders(port->id, kinds::trunk, keys::port).isEmpty())) {
                add(out, "already-in-use", subject,
                    Tr::tr("%1 cannot carry %2, which a server or a trunk has already")
                        .arg(trunk->name, port->name),
                    Tr::tr("Give each subport a port of its own."));
            } else if (tag && tags.contains(*tag)) {
                add(out, "duplicate-entry", subject,
                    Tr::tr("%1 has the VLAN id %2 twice").arg(trunk->name).arg(*tag),
                    Tr::tr("Give each subport its own."));
            }
            const auto inner = mtuOf(deployment, port);
            if (const auto outer = mtuOf(deployment, deployment.linked(*trunk, keys::port));
                inner && outer && inner > outer) {
                add(out, "invalid-value", subject,
                    Tr::tr("%1 cannot carry %2, whose network has a larger MTU than the parent's")
                        .arg(trunk->name, port->name),
                    Tr::tr("Lower it to %1.").arg(*outer));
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
                Tr::tr("%1 forwards a port of %2, which is wired to a server as a whole")
                    .arg(forwarding->name, address->name),
                Tr::tr("Remove that wire, or use another floating IP."));
        } else if (isTaken(address, PropertyKey("outer_port"))
                   || isTaken(port, PropertyKey("inner_port"))) {
            add(out, "already-in-use", {forwarding->id},
                Tr::tr(
                    "%1 has the same public port, or the same server port, as another forwarding")
                    .arg(forwarding->name),
                Tr::tr("Give it ports of its own."));
        } else if (external && subnet && !deployment.mayHaveUnseen(kinds::routerInterface, *subnet)
                   && !deployment.routeOut(subnet->id, *external)) {
            add(out, "floating-ip-unreachable", {forwarding->id, keys::port},
                Tr::tr("%1 cannot reach %2: no router joins subnet %3 to %4")
                    .arg(address->name, port->name, subnet->name, external->name),
                Tr::tr("Wire a router to both."));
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
                Tr::tr("%1 shares a %2, and is wired to something else").arg(policy->name, *type),
                Tr::tr("Wire it to one object, and choose that sort."));
        } else if (type && type != "network"
                   && policy->known<QString>(keys::action) == "access_as_external") {
            add(out, "conflicting-values", {policy->id, keys::action},
                Tr::tr("%1: only a network can be external").arg(policy->name),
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
                Tr::tr("%1 is on the router %2, which has no gateway")
                    .arg(service->name, router->name),
                Tr::tr("Wire the router to an external network."));
        } else if (subnet && !deployment.mayHaveUnseen(kinds::routerInterface, *router)
                   && std::ranges::count(deployment.plan().routersOn(*subnet), router,
                                         &AddressAssignment::router)
                       == 0) {
            add(out, "conflicting-values", {service->id, keys::subnet},
                Tr::tr("%1: the router %2 is not on the subnet %3")
                    .arg(service->name, router->name, subnet->name),
                Tr::tr("Wire the two."));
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
                Tr::tr("%1: Heat sends “dpd” with a key that Neutron refuses")
                    .arg(connection->name),
                Tr::tr("Remove it."));
        const auto interval = seconds("probe_interval", 30);
        if (const auto timeout = seconds("probe_timeout", 120);
            interval && timeout && timeout <= interval)
            add(out, "invalid-value", {connection->id, PropertyKey("probe_timeout")},
                Tr::tr("%1: the probe's timeout is not longer than its interval")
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
                Tr::tr("The rule %1 names ports, but its protocol has none").arg(rule->name),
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
                Tr::tr("Heat cannot send a floating IP to the port %1 by its name").arg(port->name),
                Tr::tr("Give the port's id."));
        }
    }
}

} // namespace hearth::rules
