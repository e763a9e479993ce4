#include "core/reach/tracer.h"

#include "core/catalog/wellknown.h"
#include "core/edits/fixes.h"
#include "core/model/securityrule.h"
#include "core/reach/guestroutes.h"
#include "core/reach/openings.h"
#include "core/reach/routing.h"
#include "core/text/tr.h"

#include <ranges>
#include <set>

namespace hearth::reach {
namespace {

Peer outsider(const Host &host, const AddressAssignment &inside)
{
    const Cidr all = *Cidr::parse(versionOf(*inside.subnet) == 6 ? "::/0" : "0.0.0.0/0");
    const bool one = host.range && host.range->hostBits() == 0;
    return {Peer::Sort::Internet,
            !host.range ? Tr::tr("the internet")
                : one   ? host.range->address.toString()
                        : host.range->toString(),
            host.range.value_or(all)};
}

int versionAt(const AddressAssignment &assignment)
{
    return versionOf(*assignment.subnet);
}

bool canTalk(int version, int other)
{
    return version + other != 4 + 6;
}

int versionAt(const Host &outside)
{
    return outside.range ? outside.range->address.version() : 0;
}

Trace nowhere(const Resource &host)
{
    return {{{&host, Tr::tr("The design does not say which network %1 is on").arg(host.name),
              Obstacle::Hidden, Tr::tr("Wire it to a subnet.")}}};
}

Trace noCommonVersion(const Resource &host)
{
    return {{{&host, Tr::tr("The two hosts have no IP version in common"), Obstacle::NoRoute,
              Tr::tr("Give %1 an address of the other version.").arg(host.name)}}};
}

/// The hop that blocks the way back, or nothing if it is open.
QList<Hop> asAnswer(const Trace &back)
{
    if (back.verdict() == Verdict::Open)
        return {};
    Hop hop = back.decisive();
    hop.text = Tr::tr("On the way back: %1").arg(hop.text);
    if (hop.obstacle == Obstacle::NoRoute)
        hop.obstacle = Obstacle::NoRouteBack;
    return {hop};
}

bool isOnExternalNetwork(const Deployment &deployment, const AddressAssignment &assignment)
{
    const Resource *network = assignment.subnet->kind == kinds::subnet
        ? deployment.linked(*assignment.subnet, keys::network)
        : nullptr;
    return network && network->known<bool>(keys::external) == true;
}

} // namespace

Tracer::Tracer(const Deployment &deployment, const CloudGroups &existing)
    : m_deployment(deployment)
    , m_firewall(deployment, existing)
{
    indexMembers();
}

Tracer Tracer::ignoringGuestRoutes() const
{
    Tracer other = *this;
    other.m_followsGuestRoutes = false;
    return other;
}

QList<const Resource *> Tracer::portsOf(const Resource &host) const
{
    return host.kind == kinds::server ? m_deployment.design().allLinked(host, keys::ports)
                                      : QList{&host};
}

bool Tracer::isBalanced(const Resource &host) const
{
    return std::ranges::any_of(
        portsOf(host), [this](const Resource *port) { return m_memberships.contains(port->id); });
}

QList<AddressAssignment> Tracer::assignmentsOf(const Resource &host) const
{
    QList<AddressAssignment> assignments;
    for (const Resource *port : portsOf(host)) {
        const QList<AddressAssignment> own = m_deployment.plan().assignmentsOf(*port);
        const Resource *network
            = own.isEmpty() ? m_deployment.linked(*port, keys::network) : nullptr;
        assignments += network
            ? QList<AddressAssignment>{{port, network, port->known<IpAddress>(keys::address)}}
            : own;
    }
    return assignments;
}

const Resource *Tracer::floatingIpOf(const AddressAssignment &assignment) const
{
    // A virtual IP's floating IP serves whichever port has that address among its pairs.
    QList<ElementId> ports = {assignment.holder->id};
    for (const Expression &pair : assignment.holder->value(keys::addressPairs).items()) {
        const Expression address = pair.field("ip_address");
        ports.append(address.subject());
        for (const AddressAssignment &other : literalOf<IpAddress>(address)
                 ? m_deployment.plan().assignmentsOn(*assignment.subnet)
                 : QList<AddressAssignment>()) {
            if (other.address == literalOf<IpAddress>(address))
                ports.append(other.holder->id);
        }
    }
    for (const ElementId &port : versionAt(assignment) == 6 ? QList<ElementId>() : ports) {
        for (const Resource *association :
             m_deployment.holders(port, kinds::floatingIpAssociation, keys::port)) {
            const Resource *address = m_deployment.linked(*association, keys::floatingIp);
            return address ? address : association;
        }
    }
    return nullptr;
}

QList<Hop> Tracer::byAnotherPort(const AddressAssignment &assignment, const Peer &peer,
                                 Direction direction) const
{
    const Resource &server = m_deployment.userOf(*assignment.holder);
    const Resource *usual = m_followsGuestRoutes && server.kind == kinds::server
        ? usualPortFor(m_deployment, assignmentsOf(server), versionAt(assignment), peer)
        : nullptr;
    if (!usual || usual == assignment.holder)
        return {};
    return {{assignment.holder,
             (direction == Direction::Inbound
                  ? Tr::tr("%1 may reply to %2 through its port %3 instead of %4")
                  : Tr::tr("%1 may send to %2 through its port %3 instead of %4"))
                 .arg(server.name, peer.name, usual->name, assignment.holder->name),
             Obstacle::Hidden,
             Tr::tr("That depends on the routes inside the server. Make this its first port, or "
                    "remove the other subnet's gateway.")}};
}

Trace Tracer::start(const AddressAssignment &from, const Peer &peer, const Traffic &traffic) const
{
    Trace trace;
    trace += {{from.holder, {}}};
    if (from.holder->kind == kinds::port)
        trace += {m_firewall.check(from, Direction::Outbound, peer, traffic)};
    return trace += byAnotherPort(from, peer, Direction::Outbound);
}

Tracer::Arrival Tracer::cross(const AddressAssignment &from, const AddressAssignment &to,
                              const Traffic &traffic) const
{
    Trace way = findWay(m_deployment, *from.subnet, {to.subnet, to.range()}).trace;
    way += byAnotherPort(to, Peer::at(m_deployment, from), Direction::Inbound);
    if (way.verdict() == Verdict::Open)
        way += asAnswer(findWay(m_deployment, *to.subnet, {from.subnet, from.range()}).trace);
    const ElementId network = from.subnet->link(keys::network);
    if (way.verdict() == Verdict::Blocked && network && network == to.subnet->link(keys::network)) {
        way = {{{from.subnet,
                 Tr::tr("No router joins subnets %1 and %2, which are on the same network")
                     .arg(from.subnet->name, to.subnet->name),
                 Obstacle::Hidden,
                 Tr::tr("They can reach each other with Neutron's DHCP agent, but not with OVN. "
                        "Attach both to a router."),
                 way.decisive().fix}}};
    }
    return {start(from, Peer::at(m_deployment, to), traffic) += way.hops,
            Peer::at(m_deployment, from)};
}

Tracer::Arrival Tracer::leave(const AddressAssignment &from, const Peer &peer,
                              const Traffic &traffic) const
{
    Trace trace = start(from, peer, traffic);
    if (isOnExternalNetwork(m_deployment, from))
        return {trace += {{from.subnet,
                           Tr::tr("Subnet %1 is on an external network").arg(from.subnet->name)}},
                Peer::at(m_deployment, from)};

    const Way way = findWay(m_deployment, *from.subnet,
                            {nullptr, peer.range.value_or(*Cidr::parse("0.0.0.0/0"))});
    const Resource *address = floatingIpOf(from);
    const Peer translated{
        Peer::Sort::Translated, m_deployment.userOf(*from.holder).name, {}, address};
    trace += way.trace.hops;
    if (way.trace.verdict() != Verdict::Open)
        return {trace, translated};

    const Resource &router = *way.routers.last();
    if (versionAt(from) == 6 && from.range() && from.range()->isPrivate()) {
        trace += {{from.subnet,
                   Tr::tr("Subnet %1 has private IPv6 addresses, and Neutron has no NAT for IPv6")
                       .arg(from.subnet->name),
                   Obstacle::NoSourceNat,
                   Tr::tr("Use a global IPv6 range from the cloud's operator.")}};
    } else if (versionAt(from) == 6) {
        trace += {{&router,
                   Tr::tr("There is no NAT for IPv6, so the cloud's operator must route subnet %1 "
                          "to router %2")
                       .arg(from.subnet->name, router.name),
                   Obstacle::Hidden, Tr::tr("Take the range from the cloud's subnet pool.")}};
    } else if (address) {
        trace
            += {{address, Tr::tr("The traffic leaves through floating IP %1").arg(address->name)}};
    } else if (router.isOn(keys::snat) == false && peer.sort == Peer::Sort::Translated) {
        trace
            += {{&router,
                 Tr::tr("Router %1 has source NAT off, so the reply from %2 may take another path")
                     .arg(router.name, peer.name),
                 Obstacle::Hidden, Tr::tr("Use the fixed address, or switch source NAT on.")}};
    } else if (router.isOn(keys::snat) == false) {
        trace += {{&router,
                   Tr::tr("Router %1 has source NAT off, and %2 has no floating IP")
                       .arg(router.name, translated.name),
                   Obstacle::NoSourceNat, Tr::tr("Switch source NAT on, or add a floating IP."),
                   [&deployment = m_deployment, &router] {
                       return fixes::clear(deployment, Tr::tr("Switch source NAT on"), router,
                                           {keys::snat});
                   }}};
    } else if (way.routers.size() > 1 || !router.isOn(keys::snat).has_value()) {
        trace += {
            {&router,
             Tr::tr("Hearth cannot tell whether router %1 applies source NAT to subnet %2")
                 .arg(router.name, from.subnet->name),
             Obstacle::Hidden,
             Tr::tr("With OVN, a router does so only for the subnets that it is attached to.")}};
    } else {
        trace += {{&router,
                   Tr::tr("Router %1 sends the traffic out from its gateway address (source NAT)")
                       .arg(router.name)}};
    }
    return {trace, translated};
}

Tracer::Arrival Tracer::enter(Arrival outside, const AddressAssignment &to) const
{
    const QString user = m_deployment.userOf(*to.holder).name;
    const Resource *address = floatingIpOf(to);
    const bool mayBePublic = !to.range() || !to.range()->isPrivate();
    Trace &trace = outside.trace;
    const Trace back = findWay(m_deployment, *to.subnet, {nullptr, outsider({}, to).range}).trace;
    if (address) {
        trace += {{m_deployment.linked(*address, keys::externalNetwork), {}},
                  {address, Tr::tr("Floating IP %1 leads to %2").arg(address->name, user)}};
        // Neutron creates an association only where a router serves it, so an unknown route counts
        // as open.
        trace += back.verdict() == Verdict::Blocked ? QList{back.decisive()} : QList<Hop>();
        for (const Hop &hop : back.hops | std::views::reverse)
            trace += {{hop.object, {}}};
    } else if (mayBePublic && isOnExternalNetwork(m_deployment, to)) {
        trace += {{to.subnet, Tr::tr("Subnet %1 is on an external network").arg(to.subnet->name)}};
    } else if ((mayBePublic
                && (to.subnet->isExisting()
                    || (versionAt(to) == 6 && back.verdict() != Verdict::Blocked)))) {
        trace += {{to.subnet,
                   Tr::tr("The design does not say whether the internet routes to subnet %1")
                       .arg(to.subnet->name),
                   Obstacle::Hidden, Tr::tr("Ask the cloud's operator.")}};
    } else if (m_deployment.mayHaveUnseen(kinds::floatingIpAssociation, *to.holder)
               || to.holder->has(keys::native)) {
        trace
            += {{to.holder, Tr::tr("Hearth cannot tell whether %1 has a floating IP").arg(user),
                 Obstacle::Hidden,
                 Tr::tr("Give values to the parameters, or wire the floating IP to it directly.")}};
    } else {
        trace += {
            {to.holder, Tr::tr("%1 has no floating IP").arg(user), Obstacle::NoFloatingIp,
             Tr::tr("Wire a floating IP to it, or put it behind a load balancer that has one."),
             [&deployment = m_deployment, to] { return openings::addFloatingIp(deployment, to); }}};
    }
    trace += byAnotherPort(to, outside.peer, Direction::Inbound);
    return outside;
}

Trace Tracer::deliver(const Host &from, const Host &goal, const Traffic &traffic,
                      const Filter &filter) const
{
    const Resource &to = *goal.object;
    const QList<AddressAssignment> sources
        = from.object ? assignmentsOf(*from.object) : QList<AddressAssignment>();
    QList<AddressAssignment> targets = assignmentsOf(to);
    if (goal.floatingIp)
        targets.removeIf([&](const AddressAssignment &assignment) {
            return floatingIpOf(assignment) != goal.floatingIp;
        });
    if (targets.isEmpty() || (from.object && sources.isEmpty()))
        return nowhere(targets.isEmpty() ? to : *from.object);

    Trace best;
    for (const AddressAssignment &target : targets) {
        if (!from.object && canTalk(versionAt(from), versionAt(target)))
            best.keepBetter(filter(enter({{}, outsider(from, target)}, target), target));
        for (const AddressAssignment &source :
             goal.floatingIp ? QList<AddressAssignment>() : sources) {
            if (canTalk(versionAt(source), versionAt(target)))
                best.keepBetter(filter(cross(source, target, traffic), target));
        }
    }
    // Out of one router and in at a floating IP, if that does better.
    for (const AddressAssignment &target : targets) {
        for (const AddressAssignment &source :
             floatingIpOf(target) && !goal.isDirect ? sources : QList<AddressAssignment>()) {
            const Peer address{
                Peer::Sort::Translated, floatingIpOf(target)->name, {}, floatingIpOf(target)};
            if (versionAt(source) == 6)
                continue;
            const Trace around = filter(enter(leave(source, address, traffic), target), target);
            if (goal.floatingIp || around.verdict() < best.verdict())
                best.keepBetter(around);
        }
    }
    return best.hops.isEmpty() ? noCommonVersion(to) : best;
}

Trace Tracer::toInternet(const Resource &from, const Host &to, const Traffic &traffic) const
{
    const QList<AddressAssignment> sources = assignmentsOf(from);
    Trace best;
    for (const AddressAssignment &source : sources) {
        if (canTalk(versionAt(source), versionAt(to)))
            best.keepBetter(leave(source, outsider(to, source), traffic).trace);
    }
    return sources.isEmpty() ? nowhere(from) : best.hops.isEmpty() ? noCommonVersion(from) : best;
}

Trace Tracer::trace(const Host &from, const Host &to, const Traffic &traffic, Depth depth) const
{
    Trace best;
    if (!to.object) {
        best = toInternet(*from.object, to, traffic);
    } else if (to.object->kind == kinds::loadBalancer) {
        best = toBalancer(from, to, traffic, depth);
    } else {
        best
            = deliver(from, to, traffic, [&](Arrival arrival, const AddressAssignment &assignment) {
                  return arrival.trace
                      += {{assignment.holder, {}},
                          m_firewall.check(assignment, Direction::Inbound, arrival.peer, traffic)};
              });
        if (!to.floatingIp && !to.isDirect)
            best.keepBetter(throughBalancers(from, *to.object, traffic));
    }
    return {best.hops, from.object, to.object, traffic, to.floatingIp};
}

QList<Traffic> Tracer::trafficToTry(const Host &from, const Host &to) const
{
    std::set<Traffic> found = {Traffic()};
    const auto add
        = [&](const std::optional<Traffic> &traffic) { found.insert(traffic.value_or(Traffic())); };
    for (const auto &[host, direction] :
         {std::pair(from.object, Direction::Outbound), std::pair(to.object, Direction::Inbound)}) {
        for (const Resource *port : host ? portsOf(*host) : QList<const Resource *>()) {
            for (const Resource *rule : m_firewall.rulesOf(*port, direction))
                add(trafficOf(*rule));
            for (const Resource *member : m_memberships.value(port->id))
                add(balancedTraffic(*m_deployment.linked(*member, keys::pool), *member));
            for (const Resource *listener :
                 m_deployment.holders(port->id, kinds::listener, keys::loadBalancer))
                add(balancedTraffic(*listener, *listener));
        }
    }
    return {found.begin(), found.end()};
}

} // namespace hearth::reach
