#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"

namespace hearth::rules {
namespace {

QString remedyForNoRoute(const Deployment &deployment, const Resource &subnet,
                         const Resource &external)
{
    const QList<AddressAssignment> routers = deployment.plan().routersOn(subnet);
    return routers.isEmpty() ? Tr::tr("Wire a router to both subnet %1 and external network %2.")
                                   .arg(subnet.name, external.name)
                             : Tr::tr("Wire router %1 to external network %2.")
                                   .arg(routers.first().router->name, external.name);
}

/// What is wrong with the next hop of a router's route; the summary is empty if nothing is.
Diagnostic faultInNextHop(const Deployment &deployment, const Resource &router,
                          const IpAddress &hop)
{
    const QList<AddressAssignment> assignments = deployment.plan().assignmentsOf(router);
    const auto mayHold = [&](const AddressAssignment &assignment) {
        return assignment.subnet->known<Cidr>(keys::cidr).value_or(Cidr::of(hop)).contains(hop);
    };
    Diagnostic fault{.code = "invalid-route", .subject = {router.id, keys::routes}, .summary = {}};
    if (std::ranges::count(assignments, hop, &AddressAssignment::address) > 0) {
        fault.summary
            = Tr::tr("Router %1 has a route whose next hop %2 is the router's own address")
                  .arg(router.name, hop.toString());
        fault.remedy = Tr::tr(
            "Give the address of the host that forwards the traffic, or remove the route.");
    } else if (std::ranges::none_of(assignments, mayHold)
               && !deployment.mayHaveUnseen(kinds::routerInterface, router)
               && assignments.size()
                   >= deployment.holders(router.id, kinds::routerInterface, keys::router).size()) {
        // The range of an external network is not known, and is taken to be a public one.
        fault.severity = router.has(keys::externalNetwork) && !Cidr::of(hop).isPrivate()
            ? Severity::Warning
            : Severity::Error;
        fault.summary = Tr::tr("Router %1 has a route whose next hop %2 is on none of its subnets")
                            .arg(router.name, hop.toString());
        fault.remedy = Tr::tr(
            "Wire the router to the subnet that holds this address, or choose another next hop.");
        for (const Resource *subnet : deployment.objects(kinds::subnet)) {
            if (const auto range = subnet->known<Cidr>(keys::cidr);
                !fault.fix && range && range->contains(hop) && gatewayOf(*subnet) != hop)
                fault.fix = fixes::attach(deployment, *subnet, router);
        }
    }
    return fault;
}

void checkRouterInterfaces(const Deployment &deployment, Diagnostics &out)
{
    QSet<std::pair<ElementId, ElementId>> joined;
    for (const Resource *subnet : deployment.design().resourcesOf(kinds::subnet)) {
        // A subnet that takes its range from a pool gets a gateway all the same.
        if (subnet->known<bool>(keys::noGateway) == true && subnet->has(keys::cidr)
            && !deployment.interfacesOf(subnet->id).isEmpty()) {
            out.append(
                {.code = "subnet-without-gateway",
                 .subject = {subnet->id, keys::noGateway},
                 .summary
                 = Tr::tr("Subnet %1 has no gateway address, so no router can be attached to it")
                       .arg(subnet->name),
                 .remedy = Tr::tr("Switch off “No gateway”, or remove the wire to the router."),
                 .fix = fixes::giveGateway(deployment, *subnet)});
        }
        // Two interfaces that both name the subnet are reported by another rule.
        for (const AddressAssignment &assignment : deployment.plan().routersOn(*subnet)) {
            const Resource *port = deployment.linked(*assignment.holder, keys::port);
            const bool again = std::ranges::count(deployment.plan().routersOn(*subnet),
                                                  assignment.router, &AddressAssignment::router)
                > 1;
            if (port
                && ((again && !joined.contains({assignment.router->id, subnet->id}))
                    || deployment.ownerOf(port->id))) {
                joined.insert({assignment.router->id, subnet->id});
                out.append({.code = "already-in-use",
                            .subject = {assignment.holder->id, keys::port},
                            .summary = again ? Tr::tr("Router %1 is attached to subnet %2 twice")
                                                   .arg(assignment.router->name, subnet->name)
                                             : Tr::tr("Port %1 is used by both %2 and router %3")
                                                   .arg(port->name, deployment.userOf(*port).name,
                                                        assignment.router->name),
                            .remedy = Tr::tr("Each router interface needs a port of its own. "
                                             "Remove this interface, or give it another port.")});
            }
        }
    }
}

void checkRouters(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *router : deployment.objects(kinds::router)) {
        if (router->has(keys::snat) && !router->has(keys::externalNetwork)) {
            out.append(
                {.code = "conflicting-values",
                 .subject = {router->id, keys::snat},
                 .summary
                 = Tr::tr("Router %1 sets source NAT, but has no gateway").arg(router->name),
                 .remedy = Tr::tr("Wire it to an external network, or leave “Source NAT” unset."),
                 .fix = fixes::clear(deployment, Tr::tr("Leave source NAT unset"), *router,
                                     {keys::snat})});
        }
    }
}

void checkRoutes(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *owner :
         deployment.objects(kinds::router) + deployment.objects(kinds::subnet)) {
        const bool ofRouter = owner->kind == kinds::router;
        const Subject subject{owner->id, ofRouter ? keys::routes : keys::hostRoutes};
        QList<std::pair<Cidr, IpAddress>> seen;
        for (const auto &[destination, nexthop, via] : deployment.plan().routesOf(*owner)) {
            if (destination
                && (*destination != destination->normalized()
                    || Cidr::parse("127.0.0.0/8")->contains(*destination))) {
                // Heat adds a router's routes by a call that does not look at their destinations.
                out.append({.severity = ofRouter && deployment.target() == Target::Hot
                                ? Severity::Warning
                                : Severity::Error,
                            .code = "invalid-route",
                            .subject = subject,
                            .summary = Tr::tr("%1: %2 cannot be the destination of a route")
                                           .arg(owner->name, destination->toString()),
                            .remedy = Tr::tr("Give a range without host bits, such as 10.9.0.0/16. "
                                             "Loopback addresses are not allowed.")});
            } else if (destination && nexthop && seen.contains(std::pair(*destination, *nexthop))) {
                out.append({.code = "duplicate-entry",
                            .subject = subject,
                            .summary = Tr::tr("%1 has the route to %2 twice")
                                           .arg(owner->name, destination->toString()),
                            .remedy = Tr::tr("Remove one: the cloud refuses the second.")});
            } else if (ofRouter && nexthop) {
                if (const Diagnostic fault = faultInNextHop(deployment, *owner, *nexthop);
                    !fault.summary.isEmpty())
                    out.append(fault);
            }
            if (destination && nexthop)
                seen.append({*destination, *nexthop});
        }
    }
}

void checkFloatingIps(const Deployment &deployment, Diagnostics &out)
{
    QMultiHash<ElementId, const Resource *> addressesOfPort;
    QSet<ElementId> unrouted;
    for (const Resource *association : deployment.objects(kinds::floatingIpAssociation)) {
        const Resource *address = deployment.linked(*association, keys::floatingIp);
        const Resource *port = deployment.linked(*association, keys::port);
        const Resource *external
            = address ? deployment.linked(*address, keys::externalNetwork) : nullptr;
        QList<AddressAssignment> assignments
            = port ? deployment.plan().assignmentsOf(*port) : QList<AddressAssignment>();
        // A source may name the fixed address that it means.
        if (!external || assignments.isEmpty()
            || (association->has(keys::written) && assignments.size() > 1))
            continue;

        const auto report = [&](const QString &code, const QString &cause, const QString &remedy,
                                const Fix &fix = {}) {
            out.append({.code = code,
                        .subject = {address->id},
                        .summary = Tr::tr("Floating IP %1 cannot reach %2: %3")
                                       .arg(address->name, deployment.userOf(*port).name, cause),
                        .remedy = remedy,
                        .fix = fix});
        };
        const auto leadsOut = [&](const AddressAssignment &assignment) {
            return deployment.mayLeadTo(*assignment.router, *external);
        };
        const auto isRival = [&](const Resource *other) {
            return other != address
                && deployment.linked(*other, keys::externalNetwork)->value(keys::name)
                == external->value(keys::name);
        };
        const QList<const Resource *> others = addressesOfPort.values(port->id);
        const auto rival = std::ranges::find_if(others, isRival);
        addressesOfPort.insert(port->id, address);
        assignments.removeIf(
            [](const AddressAssignment &assignment) { return versionOf(*assignment.subnet) == 6; });
        if (assignments.isEmpty()) {
            report("floating-ip-unreachable", Tr::tr("its port has no IPv4 address"),
                   Tr::tr("Wire the server to an IPv4 subnet, and use that port."));
        } else if (const Resource &subnet = *assignments.first().subnet; assignments.size() > 1) {
            if (versionOf(subnet) == 4 && versionOf(*assignments.last().subnet) == 4)
                report(
                    "floating-ip-unreachable",
                    Tr::tr("its port has two IPv4 addresses, and Neutron cannot tell which to use"),
                    Tr::tr("Give the server a port for each subnet."));
        } else if (!deployment.mayHaveUnseen(kinds::routerInterface, subnet)
                   && std::ranges::none_of(deployment.plan().routersOn(subnet), leadsOut)) {
            // One missing route is one mistake, however many addresses need it.
            if (!unrouted.contains(subnet.id))
                report("floating-ip-unreachable",
                       Tr::tr("no router joins subnet %1 to %2").arg(subnet.name, external->name),
                       remedyForNoRoute(deployment, subnet, *external),
                       fixes::routeOut(deployment, subnet, *external));
            unrouted.insert(subnet.id);
        } else if (rival != others.end()) {
            report("already-in-use",
                   Tr::tr("its port already has the floating IP %1").arg((*rival)->name),
                   Tr::tr("Use one floating IP for each port."),
                   fixes::remove(deployment, *association));
        }
    }
}

} // namespace

RuleSet routingrules()
{
    RuleSet set;
    set.ofDeployment = {checkRouterInterfaces, checkRouters, checkRoutes, checkFloatingIps};
    set.codes << Code{
        .name = "subnet-without-gateway",
        .topic = "Wiring and routing",
        .meaning = "A router is attached to a subnet that has no gateway address for it to take.",
        .fix = "Gives it a gateway.",
        .fails = true,
        .ofCloud = true};
    set.codes << Code{
        .name = "invalid-route",
        .topic = "Wiring and routing",
        .meaning
        = "A route's destination has host bits, or its next hop is the router itself or is on none "
          "of its subnets. A public next hop is only a warning if the router has a gateway.",
        .fix = "Attaches the next hop's subnet.",
        .fails = true,
        .warns = true,
        .ofCloud = true};
    return set;
}

} // namespace hearth::rules
