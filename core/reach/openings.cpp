#include "core/reach/openings.h"

#include "core/catalog/wellknown.h"
#include "core/edits/access.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/fixes.h"
#include "core/text/tr.h"

namespace hearth::reach::openings {
namespace {

using namespace expr;

/// How a rule that stands beside `anchor` best names the peer. Nothing if it cannot.
std::optional<PropertyMap> remoteFor(const Deployment &deployment, const Resource &anchor,
                                     const Peer &peer)
{
    const auto isBeside = [&](const Resource *other) {
        return other && deployment.drawnAs(*other) && fixes::isSoleCopy(deployment, *other)
            && deployment.drawnModuleOf(anchor.drawn()).holds(other->drawn());
    };
    // Two groups that name each other are a cycle to Heat.
    const auto namesAnchor
        = [&](const Resource *rule) { return rule->link(keys::remoteGroup) == anchor.id; };
    if (peer.sort == Peer::Sort::Internet && peer.range->prefix == 0)
        return PropertyMap();
    if (const Resource *group = peer.holder && peer.holder->kind == kinds::port
            ? ownGroupOf(deployment, *peer.holder)
            : nullptr;
        isBeside(group) && std::ranges::none_of(deployment.rulesOf(group->id), namesAnchor))
        return PropertyMap{{keys::remoteGroup, Reference{group->drawn()}}};
    if (isBeside(peer.subnet) && peer.subnet->kind == kinds::subnet && !peer.subnet->isExisting())
        return PropertyMap{{keys::remoteCidr, Attribute{Reference{peer.subnet->drawn()}, "cidr"}}};
    // A range that is written out would not follow one that differs by environment or by use.
    const Resource *drawn = peer.subnet ? deployment.drawnAs(*peer.subnet) : nullptr;
    if (peer.range && (!drawn || drawn->value(keys::cidr).isConstant()))
        return PropertyMap{{keys::remoteCidr, Text{peer.range->toString()}}};
    return {};
}

const Resource *anExternalNetwork(const Deployment &deployment, const Resource &subnet)
{
    for (const AddressAssignment &assignment : deployment.plan().routersOn(subnet)) {
        if (const Resource *external = deployment.linked(*assignment.router, keys::externalNetwork))
            return external;
    }
    return deployment.design().resourcesOf(kinds::externalNetwork).value(0);
}

} // namespace

const Resource *ownGroupOf(const Deployment &deployment, const Resource &port)
{
    const auto isOwn = [&](const Resource *user) {
        return deployment.userOf(*user).drawn() == deployment.userOf(port).drawn();
    };
    for (const Resource *group : deployment.design().allLinked(port, keys::securityGroups)) {
        if (!group->isExisting() && deployment.drawnAs(*group)
            && std::ranges::all_of(deployment.holders(group->id, kinds::port, keys::securityGroups),
                                   isOwn))
            return group;
    }
    return nullptr;
}

Fix allow(const Deployment &deployment, const AddressAssignment &assignment, Direction direction,
          const Peer &peer, const Traffic &traffic)
{
    const Resource *group = ownGroupOf(deployment, *assignment.holder);
    const Resource &anchor = group ? *group : deployment.userOf(*assignment.holder);
    std::optional<PropertyMap> rule = remoteFor(deployment, anchor, peer);
    if (!rule || traffic == Traffic() || traffic.toString().startsWith("0/"))
        return {};
    rule->insert(keys::direction, Text{direction == Direction::Inbound ? "ingress" : "egress"});
    rule->insert(keys::protocol, Text{Traffic{traffic.protocol}.toString()});
    if (hasPorts(traffic.protocol))
        rule->insert(keys::portMin, Number{double(traffic.first)});
    if (hasPorts(traffic.protocol) && traffic.last != traffic.first)
        rule->insert(keys::portMax, Number{double(traffic.last)});
    if (versionOf(*assignment.subnet) == 6)
        rule->insert(keys::ethertype, Text{"IPv6"});

    const auto add = [id = anchor.drawn(), isGroup = group != nullptr,
                      preset = RulePreset{{}, *rule}](const Design &view) {
        if (isGroup)
            return addRule(view, id, preset).design;
        const Added added = addGroupFor(view, id, view.nameOf(id));
        return connected(addRule(added.design, added.id, preset).design, id, added.id);
    };
    const QString title
        = direction == Direction::Inbound ? Tr::tr("Allow %1 from %2") : Tr::tr("Allow %1 to %2");
    return fixes::edit(deployment, title.arg(traffic.toString(), peer.name), {&anchor}, add);
}

Fix addFloatingIp(const Deployment &deployment, const AddressAssignment &assignment)
{
    const Resource *external = anExternalNetwork(deployment, *assignment.subnet);
    if (!external || versionOf(*assignment.subnet) == 6)
        return {};
    const Resource &user = deployment.userOf(*assignment.holder);
    const auto add = [out = external->drawn(), port = assignment.holder->drawn(),
                      name = user.drawn()](const Design &view) {
        Added address = addCardBelow(view, out, kinds::floatingIp, view.nameOf(name) + "_ip");
        address.design.resources.edit(address.id).set(keys::externalNetwork, Reference{out});
        return connected(address.design, address.id, port);
    };
    const Fix address = fixes::edit(deployment, Tr::tr("Add a floating IP"),
                                    {external, assignment.holder, &user}, add);
    if (!address || deployment.routeOut(assignment.subnet->id, *external))
        return address;
    const Fix way = fixes::routeOut(deployment, *assignment.subnet, *external);
    if (!way)
        return {};
    return {Tr::tr("Add a floating IP and a route"),
            [address, way](const Design &design) { return address.apply(way.apply(design)); }};
}

Fix route(const Deployment &deployment, const Resource &subnet, const Resource *other)
{
    if (!other) {
        const Resource *external = anExternalNetwork(deployment, subnet);
        return external ? fixes::routeOut(deployment, subnet, *external) : Fix();
    }
    for (const AddressAssignment &assignment : deployment.plan().routersOn(*other)) {
        if (const Fix fix = fixes::attach(deployment, subnet, *assignment.router))
            return fix;
    }
    const auto here = subnet.known<Cidr>(keys::cidr);
    const auto there = other->known<Cidr>(keys::cidr);
    const auto isFree = [&](const Resource *each) {
        return gatewayOf(*each) && deployment.plan().routersOn(*each).isEmpty()
            && fixes::isSoleCopy(deployment, *each);
    };
    if (!here || !there || here->overlaps(*there) || !isFree(&subnet) || !isFree(other))
        return {};
    return fixes::edit(deployment, Tr::tr("Add a router"), {&subnet, other},
                       [a = subnet.drawn(), b = other->drawn()](const Design &view) {
                           const Added router = addCardBelow(view, a, kinds::router);
                           return connected(connected(router.design, router.id, a), router.id, b);
                       });
}

} // namespace hearth::reach::openings
