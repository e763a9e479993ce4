#include "core/deployment/addressplan.h"

#include "core/catalog/wellknown.h"

namespace hearth {

std::optional<IpAddress> gatewayOf(const Resource &subnet)
{
    const auto range = subnet.known<Cidr>(keys::cidr);
    if (!range || subnet.known<bool>(keys::noGateway) == true || subnet.has(keys::gateway))
        return subnet.known<IpAddress>(keys::gateway);
    return range->first().advanced(range->address.version() == 4 ? 1 : 0);
}

QList<Pool> statedPoolsOf(const Resource &subnet)
{
    QList<Pool> pools;
    for (const Expression &item : subnet.value(keys::pools).items()) {
        const auto start = literalOf<IpAddress>(item.field("start"));
        if (const auto end = literalOf<IpAddress>(item.field("end")); start && end)
            pools.append({*start, *end});
    }
    std::ranges::sort(pools);
    return pools;
}

std::optional<QList<Pool>> poolsOf(const Resource &subnet)
{
    const auto range = subnet.known<Cidr>(keys::cidr);
    const QList<Pool> stated = statedPoolsOf(subnet);
    if (!range || range->hostBits() < 2 || subnet.has(keys::native)
        || stated.size() != subnet.value(keys::pools).items().size())
        return {};
    if (!stated.isEmpty())
        return stated;

    const IpAddress first = range->first().advanced(1);
    const IpAddress last = range->address.version() == 4 ? range->last().previous() : range->last();
    const auto gateway = gatewayOf(subnet);
    if (!gateway || !range->isHost(*gateway))
        return QList<Pool>{{first, last}};
    QList<Pool> around;
    if (first < *gateway)
        around.append({first, gateway->previous()});
    if (*gateway < last)
        around.append({gateway->advanced(1), last});
    return around;
}

bool isPooled(const IpAddress &address, const QList<Pool> &pools)
{
    return std::ranges::any_of(
        pools, [&](const Pool &pool) { return pool.first <= address && address <= pool.second; });
}

int versionOf(const Resource &subnet)
{
    const auto range = subnet.known<Cidr>(keys::cidr);
    return range ? range->address.version() : subnet.known<int>(keys::ipVersion).value_or(0);
}

bool isSelfAddressed(const Resource &subnet)
{
    return subnet.known<QString>(keys::ipv6Mode).value_or("dhcpv6-stateful") != "dhcpv6-stateful";
}

std::optional<Cidr> AddressAssignment::range() const
{
    return address ? Cidr::of(*address) : subnet->known<Cidr>(keys::cidr);
}

AddressPlan::AddressPlan(const Topology &topology)
{
    const Design &design = topology.design();
    for (const Resource *subnet : design.resourcesOf(kinds::subnet))
        m_subnets[subnet->link(keys::network)].append(subnet);
    m_subnets.remove({});
    for (const Resource &resource : design.resources) {
        if (resource.kind == kinds::port || resource.kind == kinds::loadBalancer)
            addAssignments(design, resource);
        addRoutes(design, resource);
    }
    for (const Resource *interface : design.resourcesOf(kinds::routerInterface))
        addInterface(design, *interface);
}

void AddressPlan::addAssignments(const Design &design, const Resource &port)
{
    const auto address = port.known<IpAddress>(keys::address);
    QList<AddressAssignment> assignments;
    if (const Resource *subnet = design.linked(port, keys::subnet)) {
        assignments.append(AddressAssignment{&port, subnet, address});
    } else if (!port.has(keys::subnet) && !port.has(keys::native)) {
        // Neutron takes the subnet that holds the address, or else one of each IP version.
        const QList<const Resource *> all = m_subnets.value(port.link(keys::network));
        for (const Resource *each : all) {
            const auto range = each->known<Cidr>(keys::cidr);
            const auto isRival = [each](const Resource *other) {
                return other != each && versionOf(*other) + versionOf(*each) != 4 + 6;
            };
            if (address && range ? range->contains(*address) : std::ranges::none_of(all, isRival))
                assignments.append(AddressAssignment{&port, each, address});
        }
    }
    if (const Resource *second = design.linked(port, keys::secondSubnet))
        assignments.append(AddressAssignment{&port, second});
    for (const AddressAssignment &assignment : std::as_const(assignments))
        m_bySubnet[assignment.subnet->id].append(assignment);
    m_byHolder.insert(port.id, assignments);
}

void AddressPlan::addInterface(const Design &design, const Resource &interface)
{
    const Resource *router = design.linked(interface, keys::router);
    const Resource *subnet = design.linked(interface, keys::subnet);
    if (!router)
        return;
    for (const AddressAssignment &taken : subnet
             ? QList<AddressAssignment>{{&interface, subnet, gatewayOf(*subnet)}}
             : m_byHolder.value(interface.link(keys::port))) {
        const AddressAssignment assignment{&interface, taken.subnet, taken.address, router};
        m_byHolder[router->id].append(assignment);
        m_routers[assignment.subnet->id].append(assignment);
    }
}

void AddressPlan::addRoutes(const Design &design, const Resource &holder)
{
    const auto add
        = [&](const ElementId &owner, const Expression &destination, const Expression &nexthop) {
              const Resource *behind = design.resources.find(destination.subject());
              const Resource *via = design.resources.find(nexthop.subject());
              m_routes[owner].append(
                  {behind ? behind->known<Cidr>(keys::cidr) : literalOf<Cidr>(destination),
                   !via                             ? literalOf<IpAddress>(nexthop)
                       : via->kind == kinds::subnet ? gatewayOf(*via)
                                                    : via->known<IpAddress>(keys::address),
                   via && via->kind == kinds::port ? via : nullptr});
          };
    if (holder.kind == kinds::route || holder.kind == kinds::hostRoute) {
        add(holder.link(holder.kind == kinds::route ? keys::router : keys::subnet),
            holder.value(keys::destination), holder.value(keys::nexthop));
    } else if (const bool own = holder.kind == kinds::subnet;
               own || holder.kind == kinds::routeSet) {
        for (const Expression &item : holder.value(own ? keys::hostRoutes : keys::routes).items())
            add(own ? holder.id : holder.link(keys::router), item.field("destination"),
                item.field("nexthop"));
    }
}

} // namespace hearth
