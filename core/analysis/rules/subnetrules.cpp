#include "core/analysis/rules/subnetrules.h"

#include "core/analysis/ruleset.h"
#include "core/edits/creation.h"
#include "core/edits/fixes.h"

namespace hearth::rules {
namespace {

using namespace expr;

/// Offers a free range, unless something uses an address from the old one.
Fix anotherRange(const Deployment &deployment, const Resource &subnet)
{
    constexpr int room = 250;
    const QList<AddressAssignment> assignments = deployment.plan().assignmentsOn(subnet);
    const auto hasRoutes = [&](const AddressAssignment &assignment) {
        return !deployment.plan().routesOf(*assignment.router).isEmpty();
    };
    if (versionOf(subnet) != 4 || subnet.has(keys::pools) || subnet.known<IpAddress>(keys::gateway)
        || assignments.size() > room
        || std::ranges::any_of(assignments,
                               [](const AddressAssignment &assignment) {
                                   return assignment.holder->has(keys::address);
                               })
        || std::ranges::any_of(deployment.plan().routersOn(subnet), hasRoutes)
        || !fixes::isSoleCopy(deployment, subnet))
        return {};
    const QString range = freeRange(deployment.design()).toString();
    return fixes::set(deployment, Tr::tr("Use %1").arg(range), subnet, keys::cidr, Text{range});
}

void reportOverlaps(const Deployment &deployment, const Resource &shared,
                    const QList<const Resource *> &subnets, QSet<ElementId> &reported,
                    Diagnostics &out)
{
    QList<std::pair<Cidr, const Resource *>> earlier;
    for (const Resource *subnet : subnets) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        if (!range || reported.contains(subnet->drawn()))
            continue;
        const auto clash = std::ranges::find_if(earlier, [&](const auto &other) {
            return other.second != subnet && range->overlaps(other.first);
        });
        if (clash != earlier.end()) {
            reported.insert(subnet->drawn());
            out.append(
                {.code = "subnet-overlap",
                 .subject = {subnet->id, keys::cidr},
                 .summary = Tr::tr("Subnet %1 (%2) overlaps subnet %3 (%4)")
                                .arg(subnet->name, range->toString(), clash->second->name,
                                     clash->first.toString()),
                 .remedy = Tr::tr("Both are on the %1 %2, so give one of them another range.")
                               .arg(shared.type().noun(), shared.name),
                 .fix = anotherRange(deployment, *subnet)});
        }
        earlier.append({*range, subnet});
    }
}

bool isSpecial(const Cidr &range)
{
    return std::ranges::any_of(
        QStringList{"0.0.0.0/32", "127.0.0.0/8", "224.0.0.0/4", "ff00::/8"},
        [&](const QString &text) { return Cidr::parse(text)->contains(range.first()); });
}

/// The pools, with the gateway cut out of the one that holds it.
Expression poolsAround(const QList<Pool> &pools, const IpAddress &gateway)
{
    List records;
    const auto add = [&](const IpAddress &start, const IpAddress &end) {
        if (start <= end)
            records.items.append(
                Map{{{"start", Text{start.toString()}}, {"end", Text{end.toString()}}}});
    };
    for (const auto &[start, end] : pools) {
        add(start, std::min(end, gateway.previous()));
        add(std::max(start, gateway.advanced(1)), end);
    }
    return records;
}

/// Neither tool tells a subnet's IP version from its range.
bool lacksIpVersion(const Deployment &deployment, const Resource &subnet)
{
    const Resource *drawn = deployment.drawnAs(subnet);
    return !subnet.has(keys::ipVersion) || (drawn && drawn->source && !drawn->has(keys::ipVersion));
}

void checkSubnetRanges(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        if (!range)
            continue;
        const auto report = [&](const QString &fault, const QString &remedy, const Fix &fix = {}) {
            out.append(
                {.code = "invalid-cidr",
                 .subject = {subnet->id, keys::cidr},
                 .summary
                 = Tr::tr("Subnet %1: the range %2 %3").arg(subnet->name, range->toString(), fault),
                 .remedy = remedy,
                 .fix = fix});
        };
        const int version = range->address.version();
        const bool dhcp = subnet->isOn(keys::dhcp) == true;
        const auto mode = subnet->known<QString>(keys::ipv6Mode);
        if (range->prefix == 0 || (range->hostBits() < 2 && dhcp)) {
            report(Tr::tr("is too small or too large for a subnet with DHCP"),
                   Tr::tr("Use a prefix from /1 to /%1.").arg(range->address.bitCount() - 2),
                   anotherRange(deployment, *subnet));
        } else if (isSpecial(*range) && dhcp) {
            report(Tr::tr("contains reserved addresses, which no host can use"),
                   Tr::tr("Use a private range, such as 10.0.1.0/24."),
                   anotherRange(deployment, *subnet));
        } else if (version == 6 ? lacksIpVersion(deployment, *subnet)
                           || subnet->known<int>(keys::ipVersion) == 4
                                : subnet->known<int>(keys::ipVersion) == 6) {
            report(Tr::tr("is IPv%1, but the subnet is set to the other IP version").arg(version),
                   Tr::tr("Set its IP version to %1.").arg(version),
                   fixes::set(deployment, Tr::tr("Make it IPv%1").arg(version), *subnet,
                              keys::ipVersion, Number{double(version)}));
        } else if (mode
                   && (version == 4 || !dhcp
                       || (isSelfAddressed(*subnet) && range->prefix != 64))) {
            report(Tr::tr("cannot use the IPv6 addressing %1").arg(*mode),
                   Tr::tr("Use an IPv6 /64 with DHCP switched on, or clear “IPv6 addressing”."));
        } else if (*range != range->normalized()) {
            const QString meant = range->normalized().toString();
            report(Tr::tr("has host bits set, which Neutron drops and OpenTofu's provider refuses"),
                   Tr::tr("Write %1.").arg(meant),
                   fixes::set(deployment, Tr::tr("Use %1").arg(meant), *subnet, keys::cidr,
                              Text{meant}));
            out.last().severity
                = deployment.target() == Target::Hcl ? Severity::Error : Severity::Warning;
        }
    }
}

void checkSubnetOverlaps(const Deployment &deployment, Diagnostics &out)
{
    QSet<ElementId> reported;
    for (const Resource &shared : deployment.design().resources) {
        QList<const Resource *> subnets = deployment.plan().subnetsOf(shared);
        for (const AddressAssignment &assignment : shared.kind == kinds::router
                 ? deployment.plan().assignmentsOf(shared)
                 : QList<AddressAssignment>())
            subnets.append(assignment.subnet);
        // The later one in the design is blamed.
        std::ranges::sort(subnets, {}, [&](const Resource *subnet) {
            return deployment.design().resources.indexOf(subnet->id);
        });
        reportOverlaps(deployment, shared, subnets, reported, out);
    }
}

void checkGateways(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        const auto gateway = subnet->known<IpAddress>(keys::gateway);
        if (gateway && subnet->known<bool>(keys::noGateway) == true) {
            out.append({.code = "conflicting-values",
                        .subject = {subnet->id, keys::gateway},
                        .summary
                        = Tr::tr("Subnet %1 has a gateway address, but “No gateway” is switched on")
                              .arg(subnet->name),
                        .remedy = Tr::tr("Clear one of the two.")});
        } else if (range && gateway
                   && !(gateway->version() == 6 ? range->contains(*gateway)
                                                : range->isHost(*gateway))) {
            // Neutron accepts a gateway elsewhere, as long as no router has to take the address.
            const bool accepted = !range->contains(*gateway)
                && gateway->version() == range->address.version()
                && deployment.interfacesOf(subnet->id).isEmpty();
            Diagnostic mistake = outsideOf(*subnet, *gateway, {subnet->id, keys::gateway});
            mistake.code = "gateway-outside-subnet";
            mistake.severity = accepted ? Severity::Warning : Severity::Error;
            if (!subnet->has(keys::pools))
                mistake.fix = fixes::clear(deployment, Tr::tr("Use the first address"), *subnet,
                                           {keys::gateway});
            out.append(mistake);
        }
    }
}

void checkPools(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        const auto gateway = gatewayOf(*subnet);
        const QList<Pool> pools = range ? statedPoolsOf(*subnet) : QList<Pool>();
        const auto isUsable = [&](const IpAddress &address) {
            return range->hostBits() < 2 ? range->contains(address) : range->isHost(address);
        };
        std::optional<IpAddress> reached;
        for (const auto &[start, end] : pools) {
            Diagnostic mistake{.code = "invalid-pool",
                               .subject = {subnet->id, keys::pools},
                               .summary = Tr::tr("Subnet %1: the address pool %2 – %3 ")
                                              .arg(subnet->name, start.toString(), end.toString())};
            if (!isUsable(start) || !isUsable(end)) {
                mistake = outsideOf(*subnet, isUsable(start) ? end : start, mistake.subject);
                mistake.fix = fixes::clear(deployment, Tr::tr("Use the whole range"), *subnet,
                                           {keys::pools});
            } else if (end < start) {
                mistake.summary += Tr::tr("ends before it starts");
                mistake.remedy = Tr::tr("Swap the two addresses.");
            } else if (gateway && start <= *gateway && *gateway <= end) {
                mistake.summary += Tr::tr("contains the gateway address");
                mistake.remedy = Tr::tr("Leave out %1, which is kept for the router.")
                                     .arg(gateway->toString());
                mistake.fix
                    = fixes::set(deployment, Tr::tr("Leave out %1").arg(gateway->toString()),
                                 *subnet, keys::pools, poolsAround(pools, *gateway));
            } else if (reached && start <= *reached) {
                mistake.summary += Tr::tr("overlaps another pool");
                mistake.remedy = Tr::tr("Merge the two pools.");
            } else {
                reached = end;
                continue;
            }
            out.append(mistake);
            break;
        }
    }
}

void checkCapacity(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        const auto pools = poolsOf(*subnet);
        const auto isReversed = [](const Pool &pool) { return pool.second < pool.first; };
        if (!pools || isSelfAddressed(*subnet) || std::ranges::any_of(*pools, isReversed))
            continue;
        qint64 room = 0;
        for (const auto &[start, end] : *pools)
            room += start.distanceTo(end) + 1;
        const qint64 wanted = std::ranges::count_if(
            deployment.plan().assignmentsOn(*subnet), [&](const AddressAssignment &assignment) {
                return assignment.address ? isPooled(*assignment.address, *pools)
                                          : !assignment.holder->has(keys::address);
            });
        if (wanted < room + (subnet->isOn(keys::dhcp) == true && wanted > 0 ? 0 : 1))
            continue;
        out.append(
            {.severity = wanted > room ? Severity::Error : Severity::Warning,
             .code = "subnet-full",
             .subject = {subnet->id, subnet->has(keys::pools) ? keys::pools : keys::cidr},
             .summary
             = (wanted > room
                    ? Tr::tr("Subnet %1 has only %2 addresses to hand out, but %3 are needed")
                    : Tr::tr("Subnet %1 has only %2 addresses for its %3 ports, and DHCP needs one "
                             "more"))
                   .arg(subnet->name, QString::number(room), QString::number(wanted)),
             .remedy = Tr::tr("Give it a larger range or address pool, or put fewer ports on it."),
             .fix = anotherRange(deployment, *subnet)});
    }
}

void checkIpVersions(const Deployment &deployment, Diagnostics &out)
{
    const auto check = [&](const Resource &holder, const PropertyKey &key, const Resource &subnet,
                           const auto &address) {
        if (!address || !versionOf(subnet) || address->version() == versionOf(subnet))
            return;
        out.append({.code = "mixed-ip-versions",
                    .subject = {holder.id, key},
                    .summary = Tr::tr("%1: %2 is not IPv%3, but subnet %4 is")
                                   .arg(holder.name, address->toString(),
                                        QString::number(versionOf(subnet)), subnet.name),
                    .remedy
                    = Tr::tr("Remove the address, or use it on a subnet of the same IP version.")});
    };
    const auto startOf = [](const std::optional<Cidr> &range) {
        return range ? std::optional(range->address) : std::nullopt;
    };
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        for (const Expression &server : subnet->value(keys::dnsServers).items())
            check(*subnet, keys::dnsServers, *subnet, literalOf<IpAddress>(server));
        for (const Route &route : deployment.plan().routesOf(*subnet)) {
            const bool agree = route.destination && route.nexthop
                && route.nexthop->version() == route.destination->address.version();
            check(*subnet, keys::hostRoutes, *subnet, route.nexthop);
            check(*subnet, keys::hostRoutes, *subnet,
                  agree ? std::nullopt : startOf(route.destination));
        }
    }
    for (const Resource *listener : deployment.objects(kinds::listener)) {
        const Resource *balancer = deployment.linked(*listener, keys::loadBalancer);
        for (const AddressAssignment &assignment :
             balancer ? deployment.plan().assignmentsOf(*balancer) : QList<AddressAssignment>()) {
            for (const Expression &range : listener->value(keys::allowedCidrs).items())
                check(*listener, keys::allowedCidrs, *assignment.subnet,
                      startOf(literalOf<Cidr>(range)));
        }
    }
}

void checkSegments(const Deployment &deployment, Diagnostics &out)
{
    constexpr int lastVlan = 4094;
    for (const Resource *network : deployment.objects(kinds::providerNetwork)) {
        const QString type = network->known<QString>(keys::networkType).value_or("");
        const bool onFabric = network->has(keys::physicalNetwork);
        const auto report = [&](const PropertyKey &key, const QString &fault, bool clears) {
            const QString label = network->type().property(key)->label;
            out.append(
                {.code = "invalid-segment",
                 .subject = {network->id, key},
                 .summary
                 = Tr::tr("Provider network %1: a %2 network %3").arg(network->name, type, fault),
                 .remedy = (clears ? Tr::tr("Clear “%1”.") : Tr::tr("Correct “%1”.")).arg(label),
                 .fix = clears
                     ? fixes::clear(deployment, Tr::tr("Clear the field"), *network, {key})
                     : Fix()});
        };
        if (!onFabric && (type == "flat" || (type == "vlan" && network->has(keys::segment))))
            report(keys::physicalNetwork, Tr::tr("needs a physical network"), false);
        else if (type == "flat" && network->known<int>(keys::segment))
            report(keys::segment, Tr::tr("cannot have a segment id"), true);
        else if (type == "vlan" && network->known<int>(keys::segment) > lastVlan)
            report(keys::segment, Tr::tr("needs a segment id from 1 to %1").arg(lastVlan), false);
        else if (!type.isEmpty() && type != "vlan" && network->known<int>(keys::segment)
                 && deployment.target() == Target::Hot
                 && !network->known<QString>(keys::physicalNetwork))
            report(keys::segment, Tr::tr("cannot have its segment id chosen through Heat"), true);
        else if (network->known<QString>(keys::physicalNetwork)
                 && QStringList{"vxlan", "geneve", "gre"}.contains(type))
            report(keys::physicalNetwork,
                   Tr::tr("is a tunnel, so it cannot have a physical network"), true);
    }
}

} // namespace

Diagnostic outsideOf(const Resource &subnet, const IpAddress &address, const Subject &subject)
{
    const Cidr range = *subnet.known<Cidr>(keys::cidr);
    return {.code = "address-outside-subnet",
            .subject = subject,
            .summary = Tr::tr("%1 is not a usable host address in subnet %2 (%3)")
                           .arg(address.toString(), subnet.name, range.toString()),
            .remedy
            = Tr::tr("Choose one from %1 to %2, or change the subnet's range.")
                  .arg(range.first().advanced(1).toString(), range.last().previous().toString())};
}

RuleSet subnetrules()
{
    RuleSet set;
    set.ofDeployment = {checkSubnetRanges, checkSubnetOverlaps, checkGateways, checkPools,
                        checkCapacity,     checkIpVersions,     checkSegments};
    set.codes << Code{
        .name = "subnet-overlap",
        .topic = "Addresses",
        .meaning
        = "Two subnets on one network or one router share addresses, which Neutron refuses.",
        .fix = "Uses a free range.",
        .fails = true,
        .ofCloud = true};
    set.codes << Code{.name = "subnet-full",
                      .topic = "Addresses",
                      .meaning = "A subnet has more ports than addresses to hand out. It is a "
                                 "warning if only DHCP's own port does not fit.",
                      .fix = "Uses a free /24.",
                      .fails = true,
                      .warns = true,
                      .ofCloud = true};
    set.codes << Code{.name = "address-outside-subnet",
                      .topic = "Addresses",
                      .meaning = "A fixed address or a pool lies outside its subnet, or on its "
                                 "network or broadcast address.",
                      .fix = "Lets Neutron choose the address.",
                      .fails = true,
                      .ofCloud = true};
    set.codes << Code{.name = "gateway-outside-subnet",
                      .topic = "Addresses",
                      .meaning = "The gateway is not a host address of the subnet. Neutron allows "
                                 "that only while no router is attached.",
                      .fix = "Uses the first address.",
                      .fails = true,
                      .warns = true,
                      .ofCloud = true};
    set.codes << Code{.name = "invalid-pool",
                      .topic = "Addresses",
                      .meaning = "An address pool ends before it starts, overlaps another pool, or "
                                 "contains the gateway's address.",
                      .fix = "Takes the gateway's address out of the pool.",
                      .fails = true,
                      .ofCloud = true};
    return set;
}

} // namespace hearth::rules
