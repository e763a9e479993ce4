#pragma once

#include "core/reach/firewall.h"

namespace hearth::reach {

/// A server, a port or a load balancer; or, with no object, a range of the internet.
struct Host {
    const Resource *object = nullptr;
    std::optional<Cidr> range = {}; ///< All of the internet, if not given.
    const Resource *floatingIp = nullptr; ///< Set if the host is meant at that address alone.
    /// Neither a load balancer nor, from inside the design, a floating IP counts as a way to it.
    bool isDirect = false;
};

/// Finds the best way from one host to another: directly, through floating IPs and source NAT, or
/// through a load balancer.
class Tracer
{
public:
    /// Where the way to a load balancer ends.
    enum class Depth { Listener, Member };

    explicit Tracer(const Deployment &deployment, const CloudGroups &existing = {});

    const Deployment &deployment() const { return m_deployment; }
    /// A tracer that assumes each server uses whichever of its ports works. Use it to ask what is
    /// allowed.
    Tracer ignoringGuestRoutes() const;
    const Firewall &firewall() const { return m_firewall; }

    /// A network stands in for a subnet that is not known.
    QList<AddressAssignment> assignmentsOf(const Resource &host) const;
    /// May be null.
    const Resource *floatingIpOf(const AddressAssignment &assignment) const;
    /// The server or the port behind a member of a pool; null if that is not known.
    const Resource *hostOf(const Resource &member) const;
    /// Whether the host is a member of any pool.
    bool isBalanced(const Resource &host) const;

    Trace trace(const Host &from, const Host &to, const Traffic &traffic,
                Depth depth = Depth::Member) const;
    /// From its own load balancer to a member of a pool. It has no hops if either is not known.
    Trace toMember(const Resource &member) const;
    /// The traffic that rules, listeners and members mention for the two hosts. If none of it gets
    /// through, nothing does.
    QList<Traffic> trafficToTry(const Host &from, const Host &to) const;

private:
    /// A trace up to a host's own filter, and how the sender looks there.
    struct Arrival {
        Trace trace;
        Peer peer;
    };
    using Filter = std::function<Trace(const Arrival &, const AddressAssignment &)>;

    QList<const Resource *> portsOf(const Resource &host) const;
    /// Nothing, unless the server would usually send to the peer by another of its ports.
    QList<Hop> byAnotherPort(const AddressAssignment &assignment, const Peer &peer,
                             Direction direction) const;

    Trace start(const AddressAssignment &from, const Peer &peer, const Traffic &traffic) const;
    Arrival cross(const AddressAssignment &from, const AddressAssignment &to,
                  const Traffic &traffic) const;
    Arrival leave(const AddressAssignment &from, const Peer &peer, const Traffic &traffic) const;
    Arrival enter(Arrival outside, const AddressAssignment &to) const;
    Trace deliver(const Host &from, const Host &goal, const Traffic &traffic,
                  const Filter &filter) const;
    Trace toInternet(const Resource &from, const Host &to, const Traffic &traffic) const;

    // In balancing.cpp.
    void indexMembers();
    const Resource *listenerOf(const Resource &member) const;
    Trace listen(const Arrival &arrival, const Resource &listener) const;
    Trace handOn(Trace trace, const Resource &member, const Peer &client) const;
    Trace toBalancer(const Host &from, const Host &to, const Traffic &traffic, Depth depth) const;
    Trace throughBalancers(const Host &from, const Resource &to, const Traffic &traffic) const;

    const Deployment &m_deployment;
    const Firewall m_firewall;
    bool m_followsGuestRoutes = true;
    QHash<ElementId, AddressAssignment> m_memberAssignments;
    QHash<ElementId, QList<const Resource *>> m_memberships; // By port.
};

/// Whether a load balancer leaves the client's address as it is, as OVN's does.
bool isTransparent(const Resource &balancer);
/// What a listener takes, or a pool sends to a member; nothing if that is not known.
std::optional<Traffic> balancedTraffic(const Resource &withProtocol, const Resource &withPort);

} // namespace hearth::reach
