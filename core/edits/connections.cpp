#include "core/edits/connections.h"

#include "core/catalog/wellknown.h"
#include "core/edits/creation.h"
#include "core/edits/naming.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

using namespace form;

/// How the catalog joins a holder of one kind to a target of another.
struct Joint {
    const Property *link = nullptr; ///< The holder's link to the target, or to the go-between.
    const Kind *between = nullptr; ///< A port or a wire that has to be made.

    explicit operator bool() const { return link || between; }
};

const Property *linkTo(const Kind &holder, const KindId &target)
{
    const auto found = std::ranges::find_if(holder.properties, [&](const Property &property) {
        return property.link == target && !property.derived;
    });
    return found == holder.properties.end() ? nullptr : &*found;
}

const Kind &endOf(const Kind &wire, int end)
{
    return catalog::kind(wire.property(wire.ends[end])->link);
}

Joint jointBetween(const Kind &holder, const Kind &target)
{
    if (const Property *link = linkTo(holder, target.id))
        return {link, nullptr};
    for (const Property &property : holder.properties) {
        if (property.owned && linkTo(catalog::kind(property.link), target.id))
            return {&property, &catalog::kind(property.link)};
    }
    for (const Kind &wire : catalog::all()) {
        if (wire.role != Role::Wire || endOf(wire, 0).id != holder.id)
            continue;
        const Property *standIn = linkTo(target, endOf(wire, 1).id);
        if (endOf(wire, 1).id == target.id || (standIn && standIn->owned))
            return {nullptr, &wire};
    }
    return {};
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
    return refusal(Tr::tr("%1 is in use already").arg(resource.name),
                   Tr::tr("Remove its wire first."));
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
        return design;
    };
    return Connection{holder.id, target.id, apply, !link.list && holder.has(link.key)};
}

Result<Connection> planPart(const Topology &topology, const Resource &holder,
                            const Resource &target, const Joint &joint)
{
    const PropertyKey key = linkTo(*joint.between, target.kind)->key;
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
    const Resource *far = endOf(wire, 1).id == target.kind ? &target : mainPort(topology, target);
    if (!far) {
        return refusal(Tr::tr("%1 has no address yet").arg(target.name),
                       Tr::tr("Put it into a subnet first."));
    }

    for (const Resource *other : topology.holders(holder.id, wire.id, wire.ends[0])) {
        if (other->link(wire.ends[1]) == far->id)
            return wiredAlready(holder, target);
    }
    PropertyMap ends;
    for (const auto &[key, end] :
         {std::pair(wire.ends[0], &holder), std::pair(wire.ends[1], far)}) {
        if (wire.property(key)->exclusive && !topology.holders(end->id, wire.id, key).isEmpty())
            return inUse(*end);
        ends.insert(key, Reference{end->id});
    }
    const auto apply = [kind = wire.id, ends](const Design &design) {
        const Added added = addResource(design, kind, ends);
        return nameAfterContext(added.design, added.id);
    };
    return Connection{holder.id, target.id, apply};
}

Diagnostic mismatch(const Resource &a, const Resource &b)
{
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
        if (const Joint joint = jointBetween(holder->type(), target->type())) {
            if (!joint.between)
                return planLink(topology, *holder, *target, *joint.link);
            return joint.link ? planPart(topology, *holder, *target, joint)
                              : planWire(topology, *holder, *target, *joint.between);
        }
        // A network with one subnet stands for it.
        if (target->kind == kinds::network
            && jointBetween(holder->type(), catalog::kind(kinds::subnet))) {
            const auto subnets = topology.holders(target->id, kinds::subnet, keys::network);
            if (subnets.size() == 1)
                return planConnection(topology, holder->id, subnets.first()->id);
            return refusal(Tr::tr("Addresses come from subnets"),
                           Tr::tr("Wire %1 to a subnet of %2.").arg(holder->name, target->name));
        }
    }
    return mismatch(first, second);
}

Design connected(const Design &design, const ElementId &a, const ElementId &b)
{
    const Result<Connection> connection = planConnection(Topology(design), a, b);
    return connection ? connection->apply(design) : design;
}

QList<const Kind *> partnersOf(const Kind &kind)
{
    QList<const Kind *> partners = catalog::placeable();
    partners.removeIf([&](const Kind *other) {
        return !jointBetween(kind, *other) && !jointBetween(*other, kind);
    });
    return partners;
}

} // namespace hearth
