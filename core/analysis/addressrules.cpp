#include "core/analysis/rules.h"

namespace hearth::rules {
namespace {

using Pool = std::pair<IpAddress, IpAddress>;

/// The address that a router would take.
std::optional<IpAddress> gatewayOf(const Resource &subnet, const Cidr &range)
{
    if (subnet.known<bool>(keys::noGateway) == true || subnet.has(keys::gateway))
        return subnet.known<IpAddress>(keys::gateway);
    return range.first().advanced(range.address.version() == 4 ? 1 : 0);
}

bool isSpecial(const Cidr &range)
{
    return std::ranges::any_of(
        QStringList{"127.0.0.0/8", "224.0.0.0/4", "ff00::/8"},
        [&](const QString &text) { return Cidr::parse(text)->contains(range.address); });
}

QList<Pool> poolsOf(const Resource &subnet)
{
    QList<Pool> pools;
    for (const Expression &item : subnet.value(keys::pools).items()) {
        const auto bound = [record = item.as<form::Map>()](const QString &key) {
            return record && record->find(key) ? literalOf<IpAddress>(*record->find(key))
                                               : std::nullopt;
        };
        if (const auto start = bound("start"), end = bound("end"); start && end)
            pools.append({*start, *end});
    }
    return pools;
}

void reportOverlaps(const Resource &shared, const QList<const Resource *> &subnets,
                    Diagnostics &out)
{
    QList<std::pair<Cidr, const Resource *>> earlier;
    for (const Resource *subnet : subnets) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        if (!range)
            continue;
        for (const auto &[otherRange, other] : earlier) {
            if (other == subnet || !range->overlaps(otherRange))
                continue;
            out.append(
                {.code = "subnet-overlap",
                 .subject = {subnet->id, keys::cidr},
                 .summary
                 = Tr::tr("%1 (%2) overlaps %3 (%4)")
                       .arg(subnet->name, range->toString(), other->name, otherRange.toString()),
                 .remedy = Tr::tr("Both are on the %1 %2, so give one of them another range.")
                               .arg(shared.type().noun(), shared.name)});
            break;
        }
        earlier.append({*range, subnet});
    }
}

Diagnostic outside(const Subject &subject, const IpAddress &address, const Resource &subnet,
                   const Cidr &range)
{
    return {.code = "address-outside-subnet",
            .subject = subject,
            .summary = Tr::tr("%1 is not a host address of %2 (%3)")
                           .arg(address.toString(), subnet.name, range.toString()),
            .remedy = Tr::tr("Choose an address between %1 and %2.")
                          .arg(range.first().toString(), range.last().toString())};
}

} // namespace

void checkSubnetRanges(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        if (!range)
            continue;
        const auto report = [&](const QString &fault, const QString &remedy) {
            out.append({.code = "invalid-cidr",
                        .subject = {subnet->id, keys::cidr},
                        .summary = QString("%1: %2 %3").arg(subnet->name, range->toString(), fault),
                        .remedy = remedy});
        };
        const int version = range->address.version();
        if (*range != range->normalized()) {
            report(Tr::tr("has host bits set"),
                   Tr::tr("Write %1.").arg(range->normalized().toString()));
        } else if (range->prefix == 0
                   || (range->hostBits() < 2 && subnet->known<bool>(keys::dhcp) != false)) {
            report(Tr::tr("cannot be a subnet with DHCP"),
                   Tr::tr("Use a prefix from /1 to /%1.").arg(range->address.bitCount() - 2));
        } else if (isSpecial(*range)) {
            report(Tr::tr("holds loopback or multicast addresses"),
                   Tr::tr("Use a private range, such as 10.0.1.0/24."));
        } else if (!subnet->has(keys::ipVersion) && version == 6) {
            report(Tr::tr("is IPv6, which the export cannot know"),
                   Tr::tr("Set the subnet's IP version."));
        } else if (subnet->known<int>(keys::ipVersion).value_or(version) != version) {
            report(Tr::tr("is not of the chosen IP version"), Tr::tr("Clear the IP version."));
        } else if (const auto mode = subnet->known<QString>(keys::ipv6Mode);
                   mode && (version == 4 || (mode != "dhcpv6-stateful" && range->prefix != 64))) {
            report(Tr::tr("cannot use %1").arg(*mode),
                   Tr::tr("Use an IPv6 /64, or clear the IPv6 addressing."));
        }
    }
}

void checkSubnetOverlaps(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *network :
         deployment.design().candidatesFor(*catalog::kind(kinds::subnet).property(keys::network)))
        reportOverlaps(*network, deployment.holders(network->id, kinds::subnet, keys::network),
                       out);

    for (const Resource *router : deployment.design().resourcesOf(kinds::router)) {
        QList<const Resource *> subnets;
        for (const Resource *interface :
             deployment.holders(router->id, kinds::routerInterface, keys::router)) {
            if (const Resource *subnet = deployment.linked(*interface, keys::subnet))
                subnets.append(subnet);
        }
        // In the order of the design, so that a pair that also shares a network is reported once.
        std::ranges::sort(subnets);
        reportOverlaps(*router, subnets, out);
    }
}

void checkGateways(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        const auto gateway = subnet->known<IpAddress>(keys::gateway);
        if (gateway && subnet->known<bool>(keys::noGateway) == true) {
            out.append(
                {.code = "conflicting-values",
                 .subject = {subnet->id, keys::gateway},
                 .summary = Tr::tr("%1 has both a gateway and “No gateway”").arg(subnet->name),
                 .remedy = Tr::tr("Clear one of the two.")});
        } else if (range && gateway
                   && !(gateway->version() == 6 ? range->contains(*gateway)
                                                : range->isHost(*gateway))) {
            // Neutron accepts a gateway elsewhere, as long as no router has to take the address.
            const bool accepted = !range->contains(*gateway)
                && gateway->version() == range->address.version()
                && deployment.interfacesOf(subnet->id).isEmpty();
            Diagnostic mistake = outside({subnet->id, keys::gateway}, *gateway, *subnet, *range);
            mistake.code = "gateway-outside-subnet";
            mistake.severity = accepted ? Severity::Warning : Severity::Error;
            out.append(mistake);
        }
    }
}

void checkPools(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        if (!range)
            continue;
        const auto gateway = gatewayOf(*subnet, *range);
        QList<Pool> pools = poolsOf(*subnet);
        std::ranges::sort(pools);

        std::optional<IpAddress> reached;
        for (const auto &[start, end] : pools) {
            const auto report = [&, pool = start.toString() + " – " + end.toString()](
                                    const QString &fault, const QString &remedy) {
                out.append({.code = "invalid-pool",
                            .subject = {subnet->id, keys::pools},
                            .summary = Tr::tr("%1: the pool %2 %3").arg(subnet->name, pool, fault),
                            .remedy = remedy});
            };
            if (!range->isHost(start) || !range->isHost(end)) {
                out.append(outside({subnet->id, keys::pools}, range->isHost(start) ? end : start,
                                   *subnet, *range));
            } else if (end < start) {
                report(Tr::tr("ends before it starts"), Tr::tr("Swap the two addresses."));
            } else if (gateway && start <= *gateway && *gateway <= end) {
                report(Tr::tr("holds the gateway"),
                       Tr::tr("Leave out %1.").arg(gateway->toString()));
            } else if (reached && start <= *reached) {
                report(Tr::tr("overlaps another"), Tr::tr("Merge the two pools."));
            }
            reached = std::max(reached, std::optional(end));
        }
    }
}

void checkPortAddresses(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        std::map<IpAddress, QString> users;
        const auto gateway = range ? gatewayOf(*subnet, *range) : std::nullopt;
        if (gateway && !deployment.interfacesOf(subnet->id).isEmpty())
            users[*gateway] = Tr::tr("the router");

        for (const Resource *port : deployment.addressUsersOf(subnet->id)) {
            const auto address = port->known<IpAddress>(keys::address);
            if (!address)
                continue;
            if (range && !range->isHost(*address)) {
                out.append(outside({port->id, keys::address}, *address, *subnet, *range));
            } else if (!users.emplace(*address, port->name).second) {
                out.append({.code = "duplicate-address",
                            .subject = {port->id, keys::address},
                            .summary = Tr::tr("%1 and %2 both take %3")
                                           .arg(users[*address], port->name, address->toString()),
                            .remedy = Tr::tr("Choose another address, or clear the field.")});
            }
        }
    }
}

void checkSecondSubnets(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *port : deployment.objects(kinds::port)) {
        const Resource *first = deployment.linked(*port, keys::subnet);
        const Resource *second = deployment.linked(*port, keys::secondSubnet);
        if (first && second && first->value(keys::network) != second->value(keys::network)) {
            out.append({.code = "conflicting-values",
                        .subject = {port->id, keys::secondSubnet},
                        .summary = Tr::tr("%1: %2 and %3 are on different networks")
                                       .arg(port->name, first->name, second->name),
                        .remedy = Tr::tr("Wire the server to %1 instead, for a second interface.")
                                      .arg(second->name)});
        }
    }
}

} // namespace hearth::rules
