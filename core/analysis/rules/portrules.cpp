#include "core/analysis/rules/subnetrules.h"
#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"

#include <map>

namespace hearth::rules {
namespace {

using namespace expr;

Fix automaticAddress(const Deployment &deployment, const Resource &port)
{
    return fixes::clear(deployment, Tr::tr("Let Neutron choose the address"), port,
                        {keys::address});
}

/// A cloud runs up to three DHCP servers for a network, which take the first free addresses.
bool mayGoToDhcp(const Resource &subnet, const IpAddress &address)
{
    constexpr int dhcpServers = 3;
    qint64 before = 0;
    for (const auto &[start, end] : poolsOf(subnet).value_or(QList<Pool>())) {
        if (start <= address && address <= end)
            return subnet.isOn(keys::dhcp) == true
                && before + start.distanceTo(address) < dhcpServers;
        before += start.distanceTo(end) + 1;
    }
    return false;
}

/// Nova treats a list with only the default group like an empty one.
bool hasGroupsOfItsOwn(const Deployment &deployment, const Resource &port)
{
    const Resource *drawn = deployment.drawnAs(port);
    const QList<Expression> groups = port.value(keys::securityGroups).items();
    if (groups.isEmpty() || !drawn || !drawn->source)
        return !groups.isEmpty();
    if (!drawn->hasForm(Provenance::Form::Inline))
        return !deployment.ignoresGroupsOfServer(port) || drawn->has(keys::securityGroups);
    const Resource *only = deployment.linked(port, keys::securityGroups);
    return groups.size() > 1 || (only ? only->lookupName() : groups.first()) != Text{"default"};
}

void checkPortAddresses(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *subnet : deployment.design().resourcesOf(kinds::subnet)) {
        const auto range = subnet->known<Cidr>(keys::cidr);
        std::map<IpAddress, QString> users;
        QSet<ElementId> routersPorts;
        for (const AddressAssignment &assignment : deployment.plan().routersOn(*subnet)) {
            if (assignment.holder->has(keys::port))
                routersPorts.insert(assignment.holder->link(keys::port));
            else if (assignment.address)
                users[*assignment.address] = Tr::tr("the router %1").arg(assignment.router->name);
        }
        for (const AddressAssignment &assignment : deployment.plan().assignmentsOn(*subnet)) {
            if (!assignment.address)
                continue;
            const Resource &port = *assignment.holder;
            const QString address = assignment.address->toString();
            Diagnostic mistake{.code = {}, .subject = {port.id, keys::address}, .summary = {}};
            if (range && !range->isHost(*assignment.address) && !routersPorts.contains(port.id)) {
                mistake = outsideOf(*subnet, *assignment.address, mistake.subject);
            } else if (!users.emplace(*assignment.address, port.name).second) {
                mistake.code = "duplicate-address";
                mistake.summary = Tr::tr("%1 and %2 both use the address %3")
                                      .arg(users[*assignment.address], port.name, address);
                mistake.remedy = Tr::tr("Choose another address, or clear the field.");
            } else if (isSelfAddressed(*subnet) && !routersPorts.contains(port.id)) {
                mistake.code = "conflicting-values";
                mistake.summary = Tr::tr("Port %1 cannot have a fixed address: on subnet %2, "
                                         "addresses are made from the MAC address")
                                      .arg(port.name, subnet->name);
                mistake.remedy = Tr::tr("Clear the address, or let the subnet use stateful DHCP.");
            } else if (mayGoToDhcp(*subnet, *assignment.address)) {
                mistake.severity = Severity::Warning;
                mistake.code = "address-near-dhcp";
                mistake.summary
                    = Tr::tr("Port %1 asks for %2, which a DHCP server of subnet %3 may take first")
                          .arg(port.name, address, subnet->name);
                mistake.remedy = Tr::tr("DHCP servers take the first free addresses. Choose a "
                                        "later address, or start the address pool after this one.");
            } else {
                continue;
            }
            mistake.fix = automaticAddress(deployment, port);
            out.append(mistake);
        }
    }
}

void checkPortNetworks(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *port : deployment.objects(kinds::port)) {
        const Resource *network = deployment.linked(*port, keys::network);
        if (!network)
            continue;
        for (const PropertyKey &key : {keys::subnet, keys::secondSubnet}) {
            const Resource *subnet = deployment.linked(*port, key);
            const Resource *home = subnet ? deployment.linked(*subnet, keys::network) : nullptr;
            if (!home || home == network || (home->isExisting() && network->isExisting()))
                continue;
            out.append(
                {.code = "conflicting-values",
                 .subject = {port->id, key},
                 .summary
                 = Tr::tr("Port %1 is on network %2, but its subnet %3 belongs to network %4")
                       .arg(port->name, network->name, subnet->name, home->name),
                 .remedy = Tr::tr("A port can be on only one network. Choose a subnet of that "
                                  "network, or add a second port."),
                 .fix = key == keys::subnet
                     ? fixes::clear(deployment, Tr::tr("Move the port to %1").arg(home->name),
                                    *port, {keys::network})
                     : Fix()});
        }
        if (port->has(keys::subnet) || port->has(keys::native)
            || deployment.mayHaveUnseen(kinds::subnet, *network))
            continue;

        const QList<const Resource *> subnets = deployment.plan().subnetsOf(*network);
        const auto address = port->known<IpAddress>(keys::address);
        const auto lacks = [&](const Resource *subnet) {
            const auto range = subnet->known<Cidr>(keys::cidr);
            return range && !range->contains(*address);
        };
        if (const Resource &user = deployment.userOf(*port);
            subnets.isEmpty() && (&user != port || address)) {
            // Nova looks only at the interfaces that a server boots with.
            const Resource *server = deployment.drawnAs(user);
            const bool pluggedLater = &user != port && !address
                && !(server && server->links(keys::ports).contains(port->drawn()));
            out.append(
                {.severity = pluggedLater ? Severity::Warning : Severity::Error,
                 .code = "network-without-subnet",
                 .subject = {user.id},
                 .summary = Tr::tr("%1 cannot get an address on network %2, which has no subnet")
                                .arg(user.name, network->name),
                 .remedy = Tr::tr("Add a subnet to that network."),
                 .fix = fixes::addSubnet(deployment, *network)});
        } else if (address && std::ranges::all_of(subnets, lacks)) {
            out.append(outsideOf(*subnets.first(), *address, {port->id, keys::address}));
            out.last().fix = automaticAddress(deployment, *port);
        }
    }
}

void checkPortSecurity(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *port : deployment.objects(kinds::port)) {
        const bool groups
            = deployment.isSecured(*port) == false && hasGroupsOfItsOwn(deployment, *port);
        if (deployment.isSecured(*port) != false || (!groups && !port->has(keys::addressPairs)))
            continue;
        const Resource &decider
            = port->has(keys::portSecurity) || !switchOf(*port, "port_security_enabled").isNull()
            ? *port
            : *deployment.linked(*port, keys::network);
        out.append(
            {.code = "port-security-off",
             .subject = {port->id, groups ? keys::securityGroups : keys::addressPairs},
             .summary
             = (groups
                    ? Tr::tr("%1 has security groups, but port security is off for the %2 %3")
                    : Tr::tr(
                          "%1 has allowed address pairs, but port security is off for the %2 %3"))
                   .arg(deployment.userOf(*port).name, decider.type().noun(), decider.name),
             .remedy = Tr::tr("Neutron refuses them without port security. Switch port security "
                              "on, or remove them."),
             .fix
             = deployment.drawnAs(decider) && deployment.drawnAs(decider)->has(keys::portSecurity)
                 ? fixes::set(deployment, Tr::tr("Switch port security on"), decider,
                              keys::portSecurity, Boolean{true})
                 : Fix()});
    }
}

void checkDefaultRoutes(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *server : deployment.objects(kinds::server)) {
        QList<const Resource *> subnets;
        for (const Resource *port : deployment.design().allLinked(*server, keys::ports)) {
            for (const AddressAssignment &assignment : deployment.plan().assignmentsOf(*port)) {
                if (versionOf(*assignment.subnet) == 4 && gatewayOf(*assignment.subnet)
                    && assignment.subnet->isOn(keys::dhcp) == true
                    && !subnets.contains(assignment.subnet))
                    subnets.append(assignment.subnet);
            }
        }
        if (subnets.size() < 2)
            continue;
        const Resource &spare
            = *subnets[deployment.plan().routersOn(*subnets[1]).isEmpty() ? 1 : 0];
        const bool needless = subnets.size() == 2 && !spare.has(keys::gateway)
            && deployment.plan().routersOn(spare).isEmpty()
            && !deployment.mayHaveUnseen(kinds::routerInterface, spare);
        out.append(
            {.severity = Severity::Warning,
             .code = "two-default-routes",
             .subject = {server->id, keys::ports},
             .summary = Tr::tr("Server %1 gets a default route from both subnet %2 and subnet %3")
                            .arg(server->name, subnets[0]->name, subnets[1]->name),
             .remedy = Tr::tr("Its replies may leave by the wrong interface. Switch on “No "
                              "gateway” for one of the subnets."),
             .fix = needless
                 ? fixes::set(deployment, Tr::tr("Remove the gateway of %1").arg(spare.name), spare,
                              keys::noGateway, Boolean{true})
                 : Fix()});
    }
}

} // namespace

RuleSet portrules()
{
    RuleSet set;
    set.ofDeployment
        = {checkPortAddresses, checkPortNetworks, checkDefaultRoutes, checkPortSecurity};
    set.codes << Code{.name = "address-near-dhcp",
                      .topic = "Addresses",
                      .meaning = "A fixed address is one of the first three in the subnet's pools, "
                                 "which the network's DHCP servers may take.",
                      .fix = "Lets Neutron choose the address.",
                      .warns = true};
    set.codes << Code{.name = "network-without-subnet",
                      .topic = "Wiring and routing",
                      .meaning = "A server is on a network that has no subnet. Nova accepts that "
                                 "only for an interface that is attached after boot.",
                      .fix = "Adds a subnet.",
                      .fails = true,
                      .warns = true,
                      .ofCloud = true};
    set.codes << Code{.name = "two-default-routes",
                      .topic = "Wiring and routing",
                      .meaning = "Two subnets of a server both hand out a default route, so its "
                                 "replies may leave by the wrong interface.",
                      .fix = "Removes the gateway of the subnet that has no router.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
