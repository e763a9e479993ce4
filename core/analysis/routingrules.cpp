#include "core/analysis/rules.h"

namespace hearth::rules {
namespace {

QString remedyForNoRoute(const Deployment &deployment, const Resource &subnet,
                         const Resource &external)
{
    for (const Resource *interface : deployment.interfacesOf(subnet.id)) {
        if (const Resource *router = deployment.linked(*interface, keys::router))
            return Tr::tr("Wire the router %1 to %2.").arg(router->name, external.name);
    }
    return Tr::tr("Wire a router to both %1 and %2.").arg(subnet.name, external.name);
}

} // namespace

void checkRouterInterfaces(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.objects(kinds::subnet)) {
        if (subnet->known<bool>(keys::noGateway) == true
            && !deployment.interfacesOf(subnet->id).isEmpty()) {
            out.append({.code = "subnet-without-gateway",
                        .subject = {subnet->id, keys::noGateway},
                        .summary
                        = Tr::tr("A router cannot join %1, which has no gateway").arg(subnet->name),
                        .remedy = Tr::tr("Switch off “No gateway”, or remove the wire.")});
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
                 .summary = Tr::tr("%1 sets source NAT, but has no gateway").arg(router->name),
                 .remedy
                 = Tr::tr("Wire it to an external network, or leave source NAT as it was.")});
        }
    }
}

void checkFloatingIps(const Deployment &deployment, Diagnostics &out)
{
    QHash<ElementId, const Resource *> addressOfPort;
    // An imported interface may join a subnet in a way that cannot be followed.
    const bool routesKnown = std::ranges::all_of(
        deployment.objects(kinds::routerInterface), [&](const Resource *interface) {
            return !interface->source || deployment.linked(*interface, keys::subnet);
        });
    for (const Resource *association : deployment.objects(kinds::floatingIpAssociation)) {
        const Resource *address = deployment.linked(*association, keys::floatingIp);
        const Resource *port = deployment.linked(*association, keys::port);
        const Resource *external
            = address ? deployment.linked(*address, keys::externalNetwork) : nullptr;
        const Resource *subnet = port ? deployment.linked(*port, keys::subnet) : nullptr;
        if (!external || !subnet)
            continue;

        const auto unreachable = [&](const QString &code, const QString &cause,
                                     const QString &remedy) {
            const QString user = deployment.design().nameOf(deployment.cardOf(port->id));
            out.append({.code = code,
                        .subject = {address->id},
                        .summary = Tr::tr("%1 cannot reach %2: %3").arg(address->name, user, cause),
                        .remedy = remedy});
        };
        const Resource *rival = std::exchange(addressOfPort[port->id], address);
        if (subnet->known<int>(keys::ipVersion) == 6) {
            unreachable("floating-ip-unreachable", Tr::tr("its port has no IPv4 address"),
                        Tr::tr("Wire the server to an IPv4 subnet, and use that port."));
        } else if (routesKnown && !subnet->isExisting()
                   && !deployment.routeOut(subnet->id, *external)) {
            unreachable("floating-ip-unreachable",
                        Tr::tr("no router joins subnet %1 to %2").arg(subnet->name, external->name),
                        remedyForNoRoute(deployment, *subnet, *external));
        } else if (rival && rival != address) {
            unreachable("already-in-use", Tr::tr("its port has %1 already").arg(rival->name),
                        Tr::tr("Use one floating IP for each port."));
        }
    }
}

} // namespace hearth::rules
