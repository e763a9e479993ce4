#include "core/reach/routing.h"

#include "core/catalog/wellknown.h"
#include "core/edits/fixes.h"
#include "core/reach/openings.h"
#include "core/text/tr.h"

namespace hearth::reach {
namespace {

class WayFinder
{
public:
    WayFinder(const Deployment &deployment, const Destination &destination)
        : m_deployment(deployment)
        , m_goal(destination)
    {
    }

    Way from(const Resource &subnet)
    {
        if (&subnet == m_goal.subnet) {
            add({&subnet, Tr::tr("Both are on subnet %1").arg(subnet.name)});
        } else if (const std::optional<Route> route = bestRoute(subnet)) {
            add({&subnet, Tr::tr("Subnet %1 has a host route to %2").arg(subnet.name, goalName())});
            handTo(subnet, *route);
        } else {
            takeGateway(subnet);
        }
        return m_way;
    }

private:
    void add(const Hop &hop) { m_way.trace += {hop}; }
    QString goalName() const
    {
        return m_goal.subnet ? m_goal.subnet->name : Tr::tr("the internet");
    }

    void hide(const Resource &object, const QString &text)
    {
        add({&object, text, Obstacle::Hidden, Tr::tr("Check this in the cloud.")});
    }

    /// The longest prefix wins.
    std::optional<Route> bestRoute(const Resource &owner)
    {
        std::optional<Route> best;
        for (const Route &route : m_plan.routesOf(owner)) {
            if (!route.destination || !m_goal.range) {
                hide(
                    owner,
                    Tr::tr("Whether a route of %1 applies depends on a value that is not known yet")
                        .arg(owner.name));
                break;
            }
            if (route.destination->contains(*m_goal.range)
                && (!best || route.destination->prefix > best->destination->prefix))
                best = route;
        }
        return best;
    }

    /// The operator may route what the design does not.
    bool mayHaveUnseenRouter(const Resource &subnet) const
    {
        const Resource *network
            = subnet.kind == kinds::subnet ? m_deployment.linked(subnet, keys::network) : nullptr;
        return !network || network->kind == kinds::providerNetwork
            || m_deployment.mayHaveUnseen(kinds::routerInterface, subnet);
    }

    void takeGateway(const Resource &subnet)
    {
        const auto gateway = gatewayOf(subnet);
        for (const AddressAssignment &assignment : m_plan.routersOn(subnet)) {
            if (assignment.holder->has(keys::subnet)
                || (gateway && assignment.address == gateway)) {
                add({&subnet,
                     Tr::tr("Subnet %1 has %2 as its gateway")
                         .arg(subnet.name, assignment.router->name)});
                return pass(*assignment.router);
            }
        }
        if (gateway
            && std::ranges::count(m_plan.assignmentsOn(subnet), gateway,
                                  &AddressAssignment::address)
                > 0) {
            add({&subnet,
                 Tr::tr("Subnet %1 has %2 as its gateway").arg(subnet.name, gateway->toString())});
            handTo(subnet, {{}, gateway, nullptr});
        } else if (subnet.known<bool>(keys::noGateway) == true) {
            add({&subnet,
                 Tr::tr("Subnet %1 has no gateway, and no route to %2")
                     .arg(subnet.name, goalName()),
                 Obstacle::NoRoute, Tr::tr("Give it a gateway and a router, or a host route.")});
        } else if (mayHaveUnseenRouter(subnet)) {
            hide(subnet,
                 Tr::tr("The design does not say how subnet %1 is routed").arg(subnet.name));
        } else {
            add({&subnet, Tr::tr("Subnet %1 has no router as its gateway").arg(subnet.name),
                 Obstacle::NoRoute,
                 Tr::tr("Attach it to a router that leads to %1.").arg(goalName()),
                 [&deployment = m_deployment, &subnet, goal = m_goal.subnet] {
                     return openings::route(deployment, subnet, goal);
                 }});
        }
    }

    /// To the neighbour on that subnet which the route names.
    void handTo(const Resource &subnet, const Route &route)
    {
        const auto isNamed = [&](const AddressAssignment &assignment) {
            return route.via ? assignment.holder == route.via
                    || assignment.holder->link(keys::port) == route.via->id
                             : route.nexthop && assignment.address == route.nexthop;
        };
        const QList<AddressAssignment> neighbours
            = m_plan.routersOn(subnet) + m_plan.assignmentsOn(subnet);
        const auto next = std::ranges::find_if(neighbours, isNamed);
        if (next == neighbours.end()) {
            if (!route.nexthop || mayHaveUnseenRouter(subnet))
                return hide(
                    subnet,
                    Tr::tr("The design does not say which host on subnet %1 is the next hop")
                        .arg(subnet.name));
            add({&subnet,
                 Tr::tr("Nothing on subnet %1 has the next hop's address, %2")
                     .arg(subnet.name, route.nexthop->toString()),
                 Obstacle::NoRoute,
                 Tr::tr("Give a port that fixed address, or correct the route.")});
        } else if (next->router) {
            pass(*next->router);
        } else {
            forward(*next->holder);
        }
    }

    /// A server as a router. Its port sends only from its own addresses, unless it is told
    /// otherwise.
    void forward(const Resource &port)
    {
        const QString name = m_deployment.userOf(port).name;
        if (m_deployment.isSecured(port) == true && !port.has(keys::addressPairs)) {
            add({&port,
                 Tr::tr("%1 is the next hop, but port security stops it from forwarding other "
                        "hosts' traffic")
                     .arg(name),
                 Obstacle::Spoofing,
                 Tr::tr(
                     "Give its ports allowed address pairs, or switch their port security off.")});
        } else {
            add({&port,
                 Tr::tr("%1 is the next hop, and Hearth cannot see whether its operating system "
                        "forwards the traffic")
                     .arg(name),
                 Obstacle::Hidden, Tr::tr("Check its routes and its firewall.")});
        }
    }

    void pass(const Resource &router)
    {
        if (m_way.routers.contains(&router)) {
            return add(
                {&router,
                 Tr::tr("The routes to %1 loop back to router %2").arg(goalName(), router.name),
                 Obstacle::NoRoute, Tr::tr("Remove one route of the loop.")});
        }
        m_way.routers.append(&router);
        const QList<AddressAssignment> assignments = m_plan.assignmentsOf(router);
        if (std::ranges::count(assignments, m_goal.subnet, &AddressAssignment::subnet) > 0) {
            add({&router, Tr::tr("Router %1 is also attached to %2").arg(router.name, goalName())});
            return add({m_goal.subnet, {}});
        }
        if (const std::optional<Route> route = bestRoute(router)) {
            add({&router, Tr::tr("Router %1 has a route to %2").arg(router.name, goalName())});
            for (const AddressAssignment &assignment : assignments) {
                const auto range = assignment.subnet->known<Cidr>(keys::cidr);
                if (route->via ? route->via->link(keys::subnet) == assignment.subnet->id
                               : range && route->nexthop && range->contains(*route->nexthop))
                    return handTo(*assignment.subnet, *route);
            }
            return hide(router,
                        Tr::tr("The next hop of router %1 is outside the design").arg(router.name));
        }
        leaveOrEnd(router);
    }

    void leaveOrEnd(const Resource &router)
    {
        const Resource *external = m_deployment.linked(router, keys::externalNetwork);
        const bool hidden = router.isExisting() || router.has(keys::native)
            || (!external && router.has(keys::externalNetwork));
        if (!m_goal.subnet && external) {
            add({&router,
                 Tr::tr("Router %1 has its gateway on %2").arg(router.name, external->name)});
            add({external, {}});
        } else if (hidden
                   || (m_goal.subnet
                       && (m_deployment.mayHaveUnseen(kinds::routerInterface, router)
                           || (external && mayHaveUnseenRouter(*m_goal.subnet))))) {
            hide(router,
                 Tr::tr("The design does not say whether router %1 leads to %2")
                     .arg(router.name, goalName()));
        } else if (m_goal.subnet) {
            add({&router, Tr::tr("Router %1 has no route to %2").arg(router.name, goalName()),
                 Obstacle::NoRoute, Tr::tr("Wire the router to that subnet, or add a route to it."),
                 [&deployment = m_deployment, &router, goal = m_goal.subnet] {
                     return fixes::attach(deployment, *goal, router);
                 }});
        } else {
            add({&router,
                 Tr::tr("Router %1 has no gateway to an external network").arg(router.name),
                 Obstacle::NoGateway, Tr::tr("Wire the router to an external network."),
                 [&deployment = m_deployment,
                  subnet = m_plan.assignmentsOf(router).first().subnet] {
                     return openings::route(deployment, *subnet, nullptr);
                 }});
        }
    }

    const Deployment &m_deployment;
    const AddressPlan &m_plan = m_deployment.plan();
    const Destination m_goal;
    Way m_way;
};

} // namespace

Way findWay(const Deployment &deployment, const Resource &subnet, const Destination &destination)
{
    return WayFinder(deployment, destination).from(subnet);
}

} // namespace hearth::reach
