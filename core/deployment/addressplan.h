#pragma once

#include "core/model/topology.h"

namespace hearth {

/// The first and the last address.
using Pool = std::pair<IpAddress, IpAddress>;

/// The address that a router takes on a subnet; nothing if it has none, or that is not known.
std::optional<IpAddress> gatewayOf(const Resource &subnet);
/// The pools that a subnet states, in order, as far as they are known.
QList<Pool> statedPoolsOf(const Resource &subnet);
/// The stated pools, or else Neutron's default pool. Nothing if any is unknown.
std::optional<QList<Pool>> poolsOf(const Resource &subnet);
bool isPooled(const IpAddress &address, const QList<Pool> &pools);
/// 4 or 6; 0 if it is not known.
int versionOf(const Resource &subnet);
/// Whether ports make their own addresses there, from their MAC.
bool isSelfAddressed(const Resource &subnet);

/// One address of a port, a load balancer or a router.
struct AddressAssignment {
    const Resource *holder; ///< For a router, its interface.
    const Resource *subnet;
    std::optional<IpAddress> address = {}; ///< If it is fixed and known.
    const Resource *router = nullptr;

    /// The range that the address will be in.
    std::optional<Cidr> range() const;
};

struct Route {
    std::optional<Cidr> destination;
    std::optional<IpAddress> nexthop;
    const Resource *via; ///< The port whose address the next hop is given as; may be null.
};

/// Who has an address where, in an unrolled design. It points into the topology's design.
class AddressPlan
{
public:
    explicit AddressPlan(const Topology &topology);

    /// The addresses of a port, load balancer or router. Empty where Neutron chooses between
    /// subnets.
    QList<AddressAssignment> assignmentsOf(const Resource &holder) const
    {
        return m_byHolder.value(holder.id);
    }
    /// The addresses of the ports and load balancers on a subnet.
    QList<AddressAssignment> assignmentsOn(const Resource &subnet) const
    {
        return m_bySubnet.value(subnet.id);
    }
    QList<AddressAssignment> routersOn(const Resource &subnet) const
    {
        return m_routers.value(subnet.id);
    }
    QList<const Resource *> subnetsOf(const Resource &network) const
    {
        return m_subnets.value(network.id);
    }
    /// A router's extra routes, or a subnet's host routes, in whichever form the target has them.
    QList<Route> routesOf(const Resource &owner) const { return m_routes.value(owner.id); }

private:
    void addAssignments(const Design &design, const Resource &port);
    void addInterface(const Design &design, const Resource &interface);
    void addRoutes(const Design &design, const Resource &holder);

    QHash<ElementId, QList<const Resource *>> m_subnets;
    QHash<ElementId, QList<AddressAssignment>> m_byHolder;
    QHash<ElementId, QList<AddressAssignment>> m_bySubnet;
    QHash<ElementId, QList<AddressAssignment>> m_routers;
    QHash<ElementId, QList<Route>> m_routes;
};

} // namespace hearth
