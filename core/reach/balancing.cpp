// The part of the Tracer that follows load balancers.

#include "core/catalog/wellknown.h"
#include "core/reach/tracer.h"
#include "core/text/tr.h"

namespace hearth::reach {

std::optional<Traffic> balancedTraffic(const Resource &withProtocol, const Resource &withPort)
{
    const auto name = withProtocol.known<QString>(keys::protocol);
    const auto port = withPort.known<int>(keys::protocolPort);
    if (!name || !port)
        return {};
    return Traffic{parseProtocol(*name).value_or(Protocol::Tcp), *port, *port};
}

bool isTransparent(const Resource &balancer)
{
    return balancer.known<QString>(PropertyKey("provider")) == "ovn";
}

void Tracer::indexMembers()
{
    for (const Resource *member : m_deployment.objects(kinds::poolMember)) {
        const Expression address = member->value(keys::address);
        const Resource *named = m_deployment.design().resources.find(address.subject());
        const Resource *subnet = m_deployment.linked(*member, keys::subnet);
        QList<AddressAssignment> assignments = named ? assignmentsOf(*named)
            : subnet                                 ? m_deployment.plan().assignmentsOn(*subnet)
                                                     : QList<AddressAssignment>();
        if (!named)
            assignments.removeIf([&](const AddressAssignment &assignment) {
                return !assignment.address || assignment.address != literalOf<IpAddress>(address);
            });
        if (assignments.isEmpty() || assignments.first().holder->kind != kinds::port
            || !m_deployment.linked(*member, keys::pool))
            continue;
        m_memberAssignments.insert(member->id, assignments.first());
        m_memberships[assignments.first().holder->id].append(member);
    }
}

const Resource *Tracer::hostOf(const Resource &member) const
{
    const auto assignment = m_memberAssignments.constFind(member.id);
    return assignment == m_memberAssignments.cend() ? nullptr
                                                    : &m_deployment.userOf(*assignment->holder);
}

const Resource *Tracer::listenerOf(const Resource &member) const
{
    const Resource *listener
        = m_deployment.linked(*m_deployment.linked(member, keys::pool), keys::listener);
    return listener && m_deployment.linked(*listener, keys::loadBalancer) ? listener : nullptr;
}

Trace Tracer::listen(const Arrival &arrival, const Resource &listener) const
{
    const QList<Expression> ranges = listener.value(keys::allowedCidrs).items();
    Match match = ranges.isEmpty() ? Match::Yes : Match::No;
    for (const Expression &range : ranges)
        match = std::max(match, m_firewall.holds(range, arrival.peer));
    Trace trace = arrival.trace;
    trace += {{m_deployment.linked(listener, keys::loadBalancer), {}}};
    if (match == Match::No) {
        return trace
            += {{&listener,
                 Tr::tr("Listener %1 does not allow %2").arg(listener.name, arrival.peer.name),
                 Obstacle::NotAllowed,
                 Tr::tr("Add the source to the listener's “Allowed ranges”.")}};
    }
    if (match == Match::Maybe || !balancedTraffic(listener, listener)) {
        return trace += {{&listener,
                          Tr::tr("Whether listener %1 accepts the traffic depends on a value that "
                                 "is not known yet")
                              .arg(listener.name),
                          Obstacle::Hidden, Tr::tr("Give values to the parameters that it uses.")}};
    }
    return trace
        += {{.object = &listener,
             .text = Tr::tr("Listener %1 accepts %2")
                         .arg(listener.name, balancedTraffic(listener, listener)->toString()),
             .partly = match == Match::Partly}};
}

Trace Tracer::handOn(Trace trace, const Resource &member, const Peer &client) const
{
    const Resource &pool = *m_deployment.linked(member, keys::pool);
    const Resource &balancer = *m_deployment.linked(*listenerOf(member), keys::loadBalancer);
    const std::optional<Traffic> traffic = balancedTraffic(pool, member);
    // An amphora gets an address on the member's subnet, or else sends from its own.
    const Resource *subnet
        = m_deployment.linked(member.has(keys::subnet) ? member : balancer, keys::subnet);
    if (!traffic || !m_memberAssignments.contains(member.id)) {
        return trace
            += {{&member,
                 Tr::tr("Hearth cannot tell which port pool member %1 points at").arg(member.name),
                 Obstacle::Hidden, Tr::tr("Wire the load balancer to the server.")}};
    }
    const AddressAssignment &assignment = *m_memberAssignments.find(member.id);
    const Arrival inside
        = cross({&balancer, subnet ? subnet : assignment.subnet}, assignment, *traffic);
    trace += {
        {&member,
         Tr::tr("Pool %1 forwards the traffic to %2 on %3")
             .arg(pool.name, m_deployment.userOf(*assignment.holder).name, traffic->toString())}};
    const Hop passed{assignment.subnet, {}};
    trace += {inside.trace.verdict() == Verdict::Open ? passed : inside.trace.decisive()};
    return trace += {m_firewall.check(assignment, Direction::Inbound,
                                      isTransparent(balancer) ? client : inside.peer, *traffic),
                     {assignment.holder, {}}};
}

Trace Tracer::toMember(const Resource &member) const
{
    const Resource *listener
        = m_memberAssignments.contains(member.id) ? listenerOf(member) : nullptr;
    if (!listener)
        return {};
    const Resource &balancer = *m_deployment.linked(*listener, keys::loadBalancer);
    return handOn({{{&balancer, {}}}}, member, {Peer::Sort::Translated, balancer.name});
}

Trace Tracer::toBalancer(const Host &from, const Host &to, const Traffic &traffic,
                         Depth depth) const
{
    const Resource &balancer = *to.object;
    const QList<const Resource *> listeners
        = m_deployment.holders(balancer.id, kinds::listener, keys::loadBalancer);
    const auto spread = [&](const Trace &taken, const Resource &listener, const Peer &client) {
        const Resource *pool
            = m_deployment.holders(listener.id, kinds::pool, keys::listener).value(0);
        Trace best;
        for (const Resource *member : pool
                 ? m_deployment.holders(pool->id, kinds::poolMember, keys::pool)
                 : QList<const Resource *>()) {
            if (best.hops.isEmpty() || best.verdict() != Verdict::Open)
                best.keepBetter(handOn(taken, *member, client));
        }
        const bool hidden = pool
            ? m_deployment.mayHaveUnseen(kinds::poolMember, *pool)
            : listener.has(keys::written) || m_deployment.mayHaveUnseen(kinds::pool, listener);
        if (!best.hops.isEmpty())
            return best;
        return Trace(taken)
            += {{&listener,
                 Tr::tr("Listener %1 has no pool member in the design").arg(listener.name),
                 hidden ? Obstacle::Hidden : Obstacle::NoMember,
                 Tr::tr("Wire the load balancer to a server.")}};
    };
    return deliver(from, to, traffic, [&](const Arrival &arrival, const AddressAssignment &) {
        Trace best = arrival.trace;
        best += {{&balancer,
                  Tr::tr("Load balancer %1 has no listener for %2 in the design")
                      .arg(balancer.name, traffic.toString()),
                  m_deployment.mayHaveUnseen(kinds::listener, balancer) ? Obstacle::Hidden
                                                                        : Obstacle::NoListener,
                  Tr::tr("Select the load balancer, and add a listener in the inspector.")}};
        for (const Resource *listener : listeners) {
            if (!balancedTraffic(*listener, *listener).value_or(Traffic()).covers(traffic))
                continue;
            const Trace taken = listen(arrival, *listener);
            best = depth == Depth::Listener ? taken : spread(taken, *listener, arrival.peer);
            if (best.verdict() == Verdict::Open)
                break;
        }
        return best;
    });
}

Trace Tracer::throughBalancers(const Host &from, const Resource &to, const Traffic &traffic) const
{
    Trace best;
    for (const Resource *port : portsOf(to)) {
        for (const Resource *member : m_memberships.value(port->id)) {
            const Resource *listener = listenerOf(*member);
            if (!balancedTraffic(*m_deployment.linked(*member, keys::pool), *member)
                     .value_or(Traffic())
                     .covers(traffic))
                continue;
            if (!listener) {
                // A policy, or a listener that is not in the design, may send traffic to its pool.
                const Resource *pool = m_deployment.linked(*member, keys::pool);
                best.keepBetter({{{pool,
                                   Tr::tr("%1 is in pool %2, but Hearth cannot tell what sends "
                                          "traffic to that pool")
                                       .arg(to.name, pool->name),
                                   Obstacle::Hidden,
                                   Tr::tr("Check the listeners and policies that use it.")}}});
                continue;
            }
            const Resource &balancer = *m_deployment.linked(*listener, keys::loadBalancer);
            const auto filter = [&](const Arrival &arrival, const AddressAssignment &) {
                return handOn(listen(arrival, *listener), *member, arrival.peer);
            };
            if (from.object == &balancer)
                best.keepBetter(toMember(*member));
            else
                best.keepBetter(deliver(from, {&balancer},
                                        balancedTraffic(*listener, *listener).value_or(Traffic()),
                                        filter));
        }
    }
    return best;
}

} // namespace hearth::reach
