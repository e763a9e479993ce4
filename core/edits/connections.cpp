#include "core/edits/connections.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/balanceroutputs.h"
#include "core/edits/creation.h"
#include "core/edits/naming.h"
#include "core/edits/nativeresources.h"
#include "core/model/modules.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

using namespace expr;

/// How the catalog joins a holder of one kind to a target of another.
struct Joint {
    const Property *link = nullptr; ///< The holder's link to the target, or to the go-between.
    const Kind *between = nullptr; ///< A port or a wire that has to be made.

    explicit operator bool() const { return link || between; }
};

const Property *linkTo(const Kind &holder, const Kind &target)
{
    const auto found = std::ranges::find_if(holder.properties, [&](const Property &property) {
        return property.isLink() && target.fits(property) && property.wired && !property.derived;
    });
    return found == holder.properties.end() ? nullptr : &*found;
}

const Property &endOf(const Kind &wire, int end)
{
    return *wire.property(wire.ends[end]);
}

/// A part, such as a pool, is wired through the card that it is folded into.
KindId cardKindOf(const KindId &kind)
{
    const KindId owner = catalog::kind(kind).owner();
    return owner ? cardKindOf(owner) : kind;
}

Joint jointBetween(const Kind &holder, const Kind &target)
{
    if (const Property *link = linkTo(holder, target))
        return {link, nullptr};
    for (const Property &property : holder.properties) {
        if (property.owned && linkTo(catalog::kind(property.link), target))
            return {&property, &catalog::kind(property.link)};
    }
    for (const Kind &wire : catalog::all()) {
        if (wire.role != Role::Wire || target.id == holder.id)
            continue;
        if (const KindId near = endOf(wire, 0).link;
            near != holder.id && cardKindOf(near) != holder.id)
            continue;
        const Property *standIn = linkTo(target, catalog::kind(endOf(wire, 1).link));
        if (target.fits(endOf(wire, 1)) || (standIn && standIn->owned))
            return {nullptr, &wire};
    }
    return {};
}

/// A module can have several inputs of one kind, as a firewall has two policies, and a wire goes to
/// the first that is free.
const Property &freeLink(const Resource &holder, const Resource &target, const Property &first)
{
    for (const Property &property : holder.type().properties) {
        if (property.isLink() && property.wired && target.type().fits(property)
            && (holder.module || property.link == first.link) && !holder.has(property.key))
            return property;
    }
    return first;
}

Diagnostic refusal(const QString &summary, const QString &remedy = {})
{
    return {.code = "cannot-connect", .summary = summary, .remedy = remedy};
}

Diagnostic wiredAlready(const Resource &holder, const Resource &target)
{
    return refusal(Tr::tr("%1 and %2 are wired already").arg(holder.name, target.name));
}

Diagnostic inUse(const Resource &resource)
{
    return refusal(
        Tr::tr("The %1 %2 is in use by another wire").arg(resource.type().noun(), resource.name),
        Tr::tr("It can have only one such wire. Remove the other one first."));
}

Result<Connection> planLink(const Topology &topology, const Resource &holder,
                            const Resource &target, const Property &link)
{
    if (holder.links(link.key).contains(target.id))
        return wiredAlready(holder, target);
    if (link.exclusive && !topology.holders(target.id, holder.kind, link.key).isEmpty())
        return inUse(target);

    const auto apply = [id = holder.id, value = Reference{target.id}, &link](Design design) {
        if (link.list)
            design.resources.edit(id).include(link.key, value);
        else
            design.resources.edit(id).set(link.key, value);
        // Clear what the link replaces, such as a subnet's range when it gets a subnet pool.
        for (const Property &other : design.resources.at(id).type().properties) {
            if (other.unless == link.key)
                design.resources.edit(id).set(other.key, {});
        }
        return design;
    };
    return Connection{holder.id, target.id, apply, !link.list && holder.has(link.key)};
}

Result<Connection> planPart(const Topology &topology, const Resource &holder,
                            const Resource &target, const Joint &joint)
{
    const PropertyKey key = linkTo(*joint.between, target.type())->key;
    for (const Resource *part : topology.design().allLinked(holder, joint.link->key)) {
        if (part->link(key) == target.id)
            return wiredAlready(holder, target);
    }
    const auto apply
        = [owner = holder.id, value = Reference{target.id}, key, joint](const Design &design) {
              auto [result, part] = addResource(design, joint.between->id, {{key, value}});
              result.resources.edit(owner).include(joint.link->key, Reference{part});
              return nameAfterContext(result, part);
          };
    return Connection{holder.id, target.id, apply};
}

/// The port that stands for a server: the first that a router can reach, or else the first.
const Resource *mainPort(const Topology &topology, const Resource &server)
{
    const QList<const Resource *> ports = topology.design().allLinked(server, keys::ports);
    const auto routed = std::ranges::find_if(ports, [&](const Resource *port) {
        return !topology.interfacesOf(port->link(keys::subnet)).isEmpty();
    });
    return routed != ports.end() ? *routed : ports.value(0);
}

Result<Connection> planWire(const Topology &topology, const Resource &holder,
                            const Resource &target, const Kind &wire)
{
    const Resource *far = target.type().fits(endOf(wire, 1)) ? &target : mainPort(topology, target);
    if (!far) {
        return refusal(Tr::tr("%1 has no address yet").arg(target.name),
                       Tr::tr("Put it into a subnet first."));
    }

    // The holder itself, or the first of its parts that can take the wire and lacks it.
    const Resource *near = nullptr;
    bool wired = false;
    for (const ElementId &id : QList{holder.id} + topology.allPartsOf(holder.id)) {
        const Resource &candidate = topology.design().resources.at(id);
        const auto reachesFar
            = [&](const Resource *other) { return other->link(wire.ends[1]) == far->id; };
        if (std::ranges::any_of(topology.holders(id, wire.id, wire.ends[0]), reachesFar))
            wired = true;
        else if (!near && candidate.type().fits(endOf(wire, 0)))
            near = &candidate;
    }
    if (!near) {
        return wired ? wiredAlready(holder, target)
                     : refusal(Tr::tr("%1 has no %2")
                                   .arg(holder.name, catalog::kind(endOf(wire, 0).link).noun()),
                               Tr::tr("Add one in the inspector."));
    }

    PropertyMap ends;
    for (const auto &[key, end] : {std::pair(wire.ends[0], near), std::pair(wire.ends[1], far)}) {
        if (wire.property(key)->exclusive && !topology.holders(end->id, wire.id, key).isEmpty())
            return inUse(*end);
        ends.insert(key, Reference{end->id});
    }
    const auto apply = [kind = wire.id, ends](const Design &design) {
        const Added added = addResource(design, kind, ends);
        return withBalancerOutput(nameAfterContext(added.design, added.id), added.id);
    };
    return Connection{holder.id, target.id, apply};
}

/// A module is behind a load balancer through an input that is a pool. If it has none, it gets one,
/// with its first server as a member.
Result<Connection> planMembership(const Topology &topology, const Resource &use,
                                  const Resource &balancer)
{
    const Design &design = topology.design();
    const QList<ElementId> parts = topology.allPartsOf(balancer.id);
    const auto pool = std::ranges::find(
        parts, kinds::pool, [&](const ElementId &id) { return design.resources.at(id).kind; });
    if (pool == parts.end())
        return refusal(Tr::tr("%1 has no pool").arg(balancer.name),
                       Tr::tr("Add one in the inspector."));
    const Resource &target = design.resources.at(*pool);
    if (const Property *input = linkTo(use.type(), target.type()))
        return planLink(topology, use, target, freeLink(use, target, *input));

    const Design inside = moduleAsDesign(design, use.module);
    const Resource *server = inside.resourcesOf(kinds::server).value(0);
    if (!server || !server->has(keys::ports))
        return refusal(Tr::tr("%1 has no server on a subnet").arg(use.name));
    const auto apply = [use = use.id, module = use.module, server = server->id,
                        target](const Design &from) {
        Added input{moduleAsDesign(from, module), newId()};
        input.design.resources.put({input.id,
                                    kinds::pool,
                                    freeName(input.design, kinds::pool, target.name),
                                    {{keys::input, Boolean{true}}}});
        Design result
            = withModule(from, withCompleteLayout(connected(input.design, input.id, server)));
        result.resources.edit(use).set(inputKey(input.design, input.id), Reference{target.id});
        return result;
    };
    return Connection{use.id, balancer.id, apply};
}

/// A certificate that is wired to a load balancer goes to its first listener that can use one.
std::optional<Connection> planCertificate(const Topology &topology, const Resource &card,
                                          const Resource &target)
{
    for (const ElementId &id :
         target.kind == kinds::secret ? topology.partsOf(card.id) : QList<ElementId>()) {
        const Resource &part = topology.design().resources.at(id);
        const QString protocol = part.known<QString>(keys::protocol).value_or("");
        if (part.kind != kinds::listener || part.has(keys::certificate)
            || (protocol != "HTTP" && protocol != "TERMINATED_HTTPS"))
            continue;
        return Connection{card.id, target.id, [id, value = Reference{target.id}](Design design) {
                              Resource &listener = design.resources.edit(id);
                              listener.set(keys::certificate, value);
                              listener.set(keys::protocol, Text{"TERMINATED_HTTPS"});
                              if (listener.known<int>(keys::protocolPort) == 80)
                                  listener.set(keys::protocolPort, Number{443});
                              return design;
                          }};
    }
    return {};
}

Diagnostic mismatch(const Resource &a, const Resource &b)
{
    if (a.isNative() || b.isNative()) {
        return refusal(Tr::tr("%1 has no field that can link to %2")
                           .arg(a.isNative() ? a.name : b.name, a.isNative() ? b.name : a.name),
                       Tr::tr("Select it, and type a reference into one of its fields instead."));
    }
    QStringList nouns;
    for (const Kind *partner : partnersOf(a.type()))
        nouns << partner->noun();
    return refusal(
        Tr::tr("%1 cannot be wired to %2").arg(a.name, b.name),
        Tr::tr("Wire the %1 to one of these: %2.").arg(a.type().noun(), nouns.join(", ")));
}

} // namespace

Result<Connection> planConnection(const Topology &topology, const ElementId &a, const ElementId &b)
{
    const Resource &first = topology.design().resources.at(a);
    const Resource &second = topology.design().resources.at(b);
    for (const auto &[holder, target] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        if (const schema::Field *argument = argumentFor(*holder, *target)) {
            if (holder->native(argument->name).references().contains(target->id))
                return wiredAlready(*holder, *target);
            const auto apply
                = [from = holder->id, to = target->id, argument](const Design &design) {
                      return withNativeLink(design, from, *argument, to);
                  };
            return Connection{holder->id, target->id, apply,
                              !argument->isList() && !holder->native(argument->name).isNull()};
        }
        if (holder->module && target->kind == kinds::loadBalancer
            && !linkTo(holder->type(), target->type()))
            return planMembership(topology, *holder, *target);
        if (const Joint joint = jointBetween(holder->type(), target->type())) {
            if (joint.link && !holder->uses(*joint.link))
                return refusal(
                    Tr::tr("This design uses %1 but does not create it, so a wire cannot change it")
                        .arg(holder->name));
            if (!joint.between)
                return planLink(topology, *holder, *target,
                                freeLink(*holder, *target, *joint.link));
            return joint.link ? planPart(topology, *holder, *target, joint)
                              : planWire(topology, *holder, *target, *joint.between);
        }
        // Wiring to a network that has only one subnet wires to that subnet.
        if ((target->kind == kinds::network || target->kind == kinds::providerNetwork)
            && jointBetween(holder->type(), catalog::kind(kinds::subnet))) {
            const auto subnets = topology.holders(target->id, kinds::subnet, keys::network);
            if (subnets.size() == 1)
                return planConnection(topology, holder->id, subnets.first()->id);
            return refusal(Tr::tr("Hearth cannot tell which subnet of the network %1 you mean")
                               .arg(target->name),
                           Tr::tr("Wire %1 to a subnet of %2.").arg(holder->name, target->name));
        }
    }
    for (const auto &[card, target] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        if (const std::optional<Connection> connection = planCertificate(topology, *card, *target))
            return *connection;
    }
    return mismatch(first, second);
}

Design connected(const Design &design, const ElementId &a, const ElementId &b)
{
    const Result<Connection> connection = planConnection(topologyOf(design), a, b);
    return connection ? connection->apply(design) : design;
}

QList<const Kind *> partnersOf(const Kind &kind)
{
    QList<const Kind *> partners = catalog::placeable();
    partners.removeIf([&](const Kind *other) {
        const bool endsTls = QSet{kind.id, other->id} == QSet{kinds::secret, kinds::loadBalancer};
        return !endsTls && !jointBetween(kind, *other) && !jointBetween(*other, kind);
    });
    return partners;
}

} // namespace hearth
