#include "core/edits/access.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/naming.h"
#include "core/edits/ruledescriptions.h"
#include "core/model/securityrule.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

using namespace expr;

constexpr int sshPort = 22;

std::optional<Offer> offerRoute(const Topology &topology, const Resource &address,
                                const Resource &port)
{
    const Design &design = topology.design();
    const Resource *external = design.linked(address, keys::externalNetwork);
    const Resource *subnet = design.linked(port, keys::subnet);
    if (!external || !subnet || topology.routeOut(subnet->id, *external))
        return {};

    const auto wire = [](const Resource &a, const Resource &b) {
        return Offer{Tr::tr("Wire %1 to %2").arg(a.name, b.name),
                     [a = a.id, b = b.id](const Design &from) { return connected(from, a, b); }};
    };
    if (const Resource *interface = topology.interfacesOf(subnet->id).value(0)) {
        const Resource *router = design.linked(*interface, keys::router);
        if (!router || router->has(keys::externalNetwork))
            return {};
        return wire(*router, *external);
    }
    if (const Resource *router
        = topology.holders(external->id, kinds::router, keys::externalNetwork).value(0))
        return wire(*router, *subnet);
    return Offer{Tr::tr("Add a router"),
                 [near = address.id, out = external->id, in = subnet->id](const Design &from) {
                     const Added router = addCardBelow(from, near, kinds::router);
                     return connected(connected(router.design, router.id, out), router.id, in);
                 }};
}

bool admitsSsh(const Resource *rule)
{
    const std::optional<Traffic> allowed = trafficOf(*rule);
    return !isEgress(*rule) && !rule->has(keys::remoteGroup)
        && (allowed ? allowed->covers({Protocol::Tcp, sshPort, sshPort}) : hasPorts(*rule));
}

std::optional<Offer> offerSsh(const Topology &topology, const Resource &address,
                              const Resource &port, const Resource &server)
{
    const Design &design = topology.design();
    for (const Resource *group : design.allLinked(server, keys::securityGroups)
             + design.allLinked(port, keys::securityGroups)) {
        if (std::ranges::any_of(topology.rulesOf(group->id), admitsSsh))
            return {};
    }
    // A group of its own, so that no other server is opened along with this one.
    return Offer{Tr::tr("Allow SSH"), [near = address.id, user = server.id](const Design &from) {
                     Added group = addCardBelow(from, near, kinds::securityGroup, "ssh");
                     group.design.resources.edit(group.id).set(
                         keys::description, Text{Tr::tr("Lets administrators log in")});
                     return connected(addRule(group.design, group.id, rulePresets().first()).design,
                                      user, group.id);
                 }};
}

/// The design's parameter `key_name`, which is added if there is none.
Added keyPairParameter(const Design &design)
{
    const QString name = "key_name";
    const auto found = std::ranges::find(design.parameters, name, &Parameter::name);
    if (found != design.parameters.end())
        return {design, found->id};
    Added key = addParameter(design, name, Tr::tr("An existing key pair, to log in with"));
    key.design.parameters.edit(key.id).constraints.format = TextFormat::KeyPair;
    return key;
}

std::optional<Offer> offerKey(const Resource &server)
{
    if (server.has(keys::keyPair))
        return {};
    return Offer{Tr::tr("Add a key pair parameter"), [id = server.id](const Design &from) {
                     Added key = keyPairParameter(from);
                     key.design.resources.edit(id).set(keys::keyPair, Reference{key.id});
                     return key.design;
                 }};
}

std::optional<Offer> offerOutput(const Design &design, const Resource &address,
                                 const Resource &server)
{
    for (const Output &output : design.outputs) {
        if (output.value.references().contains(address.id))
            return {};
    }
    return Offer{Tr::tr("Output the address"),
                 [id = address.id, name = server.name + "_ip"](const Design &from) {
                     Added output = addOutput(from, name, Attribute{Reference{id}, "address"});
                     output.design.outputs.edit(output.id).description
                         = Tr::tr("The public address of the server");
                     return output.design;
                 }};
}

} // namespace

const QList<RulePreset> &rulePresets()
{
    const auto tcp = [](const QString &title, double port) {
        return RulePreset{title, {{keys::protocol, Text{"tcp"}}, {keys::portMin, Number{port}}}};
    };
    static const QList<RulePreset> presets = {
        tcp("SSH", sshPort),
        tcp("HTTP", 80),
        tcp("HTTPS", 443),
        {Tr::tr("Ping"), {{keys::protocol, Text{"icmp"}}}},
        {"DNS", {{keys::protocol, Text{"udp"}}, {keys::portMin, Number{53}}}},
        tcp("MySQL", 3306),
        tcp("PostgreSQL", 5432),
        tcp("RDP", 3389),
        tcp(Tr::tr("Another port"), 8080),
    };
    return presets;
}

Added addRule(const Design &design, const ElementId &group, const RulePreset &preset)
{
    PropertyMap properties = preset.properties;
    properties.insert(keys::group, Reference{group});
    const Added rule = addResource(design, kinds::securityGroupRule, properties);
    return {withRuleDescribed(nameAfterContext(rule.design, rule.id), rule.id), rule.id};
}

QList<Offer> loginOffers(const Design &design, const ElementId &floatingIp)
{
    const Topology topology = topologyOf(design);
    const Resource *association
        = topology.holders(floatingIp, kinds::floatingIpAssociation, keys::floatingIp).value(0);
    const Resource *port = association ? design.linked(*association, keys::port) : nullptr;
    const Resource *server = port ? design.resources.find(topology.ownerOf(port->id)) : nullptr;
    if (!server)
        return {};

    const Resource &address = design.resources.at(floatingIp);
    QList<Offer> offers;
    for (const auto &offer :
         {offerRoute(topology, address, *port), offerSsh(topology, address, *port, *server),
          offerKey(*server), offerOutput(design, address, *server)}) {
        if (offer)
            offers.append(*offer);
    }
    return offers;
}

Design takeAllOffers(Design design, const ElementId &floatingIp)
{
    for (const Offer &offer : loginOffers(design, floatingIp))
        design = offer.apply(design);
    return design;
}

} // namespace hearth
