#include "core/edits/creation.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/balanceroutputs.h"
#include "core/edits/connections.h"
#include "core/edits/naming.h"
#include "core/edits/nativeresources.h"
#include "core/model/addresses.h"
#include "core/model/modules.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

using namespace expr;

QRect around(QPoint centre, QSize size)
{
    return {centre - QPoint(size.width() / 2, size.height() / 2), size};
}

QSize initialSize(const Kind &kind)
{
    constexpr QSize subnet{340, 200};
    if (kind.role == Role::Note)
        return {metrics::card.width(), 96};
    if (kind.role != Role::Frame && kind.role != Role::Area)
        return metrics::card;
    return kind.id == kinds::subnet ? subnet : subnet.grownBy(metrics::framePadding);
}

/// Puts the rectangle inside the frame, clear of what is there, and stretches the frame to hold it.
void placeInside(Design &design, const Diagram &diagram, const Node &frame, const ElementId &id,
                 QRect rect)
{
    const QRect room = frame.rect - metrics::framePadding;
    rect.moveLeft(std::max(room.left(), std::min(rect.left(), room.right() + 1 - rect.width())));
    rect.moveTop(std::max(room.top(), std::min(rect.top(), room.bottom() + 1 - rect.height())));
    rect = freePlace(diagram, rect, frame.id);

    design.layout[id] = layoutEntry(design.resources.at(id).kind, rect);
    stretchFrames(design.layout, diagram, &frame, rect);
}

void placeOutside(Design &design, const Diagram &diagram, const ElementId &id, const QRect &rect)
{
    design.layout[id] = layoutEntry(design.resources.at(id).kind, freePlace(diagram, rect));
}

/// Links to the innermost frame at the point that takes the resource, and places it there.
bool joinFrame(Design &design, const Diagram &diagram, const ElementId &id, const QRect &rect)
{
    const Topology topology = topologyOf(design);
    for (const Node *frame = diagram.frameAt(rect.center()); frame;
         frame = diagram.nodes.find(frame->frame)) {
        const Result<Connection> connection = planConnection(topology, id, frame->id);
        if (connection && connection->holder == id) {
            design = connection->apply(design);
            placeInside(design, diagram, diagram.nodes.at(connection->target), id, rect);
            return true;
        }
    }
    return false;
}

/// The value that all other resources of its kind have for that property; null if they differ.
Expression valueOfOthers(const Design &design, const Resource &resource, const PropertyKey &key)
{
    QList<Expression> values;
    for (const Resource *other : design.resourcesOf(resource.kind)) {
        if (other->id != resource.id)
            values << other->value(key);
    }
    return values.count(values.value(0)) == values.size() ? values.value(0) : Expression();
}

/// Gives the resource the links and parameters that the catalog says a new one has.
Design equip(Design design, const ElementId &id)
{
    const Resource resource = design.resources.at(id);
    for (const Property &property : resource.type().properties) {
        if (property.parameter) {
            const Added added = addParameter(design, resource.name + '_' + property.key.toString(),
                                             property.help);
            design = added.design;
            design.parameters.edit(added.id).secret = property.secret;
            design.resources.edit(id).set(property.key, Reference{added.id});
        }
        if (property.customary && !resource.has(property.key))
            design.resources.edit(id).set(property.key,
                                          valueOfOthers(design, resource, property.key));
        if (!property.automatic)
            continue;
        if (design.resourcesOf(property.link).isEmpty()) {
            const QPoint toTheLeft(-metrics::card.width() - 3 * metrics::gap, 0);
            const QRect wish(design.layout[id].topLeft() + toTheLeft, metrics::card);
            const Diagram diagram = buildShapes(design);
            const Added added = addResource(design, property.link);
            design = added.design;
            placeOutside(design, diagram, added.id, wish);
        }
        const ElementId first = design.resourcesOf(property.link).first()->id;
        design.resources.edit(id).set(property.key, Reference{first});
    }
    for (const KindId &part : resource.type().startsWith)
        design = addPart(design, id, part).design;
    return design;
}

/// Places a resource that has just been added.
Added placeNewNode(const Diagram &diagram, Added added, QPoint centre)
{
    auto &[result, id] = added;
    const KindId kind = result.resources.at(id).kind;
    QRect rect = around(centre, initialSize(catalog::kind(kind)));
    // What it takes from the others of its kind, such as a key pair, adds a row to its card.
    const auto isTakenOver = [&added](const Property &property) {
        return property.customary && property.isLink()
            && !valueOfOthers(added.design, added.design.resources.at(added.id), property.key)
                    .isNull();
    };
    if (std::ranges::any_of(catalog::kind(kind).properties, isTakenOver))
        rect.setHeight(rect.height() + metrics::chipRow + metrics::gap / 2);
    if (catalog::kind(kind).role == Role::Area) {
        result.layout[id] = rect;
    } else if (const Node *frame = diagram.frameAt(centre);
               frame && catalog::kind(kind).role == Role::Note) {
        result.layout[id] = freePlace(diagram, rect, frame->id);
    } else if (!joinFrame(result, diagram, id, rect)) {
        if (kind == kinds::subnet) {
            const Added network = addResource(result, kinds::network);
            result = network.design;
            result.resources.edit(id).set(keys::network, Reference{network.id});
            placeOutside(result, diagram, network.id, rect + metrics::framePadding);
            result.layout[id] = result.layout[network.id] - metrics::framePadding;
        } else {
            placeOutside(result, diagram, id, rect);
        }
    }
    return {bindAddresses(withBalancerOutput(equip(result, id), id)), id};
}

} // namespace

Added addResource(Design design, const KindId &kind, const PropertyMap &properties,
                  const QString &name)
{
    const Kind &type = catalog::kind(kind);
    Resource resource{newId(), kind,
                      freeName(design, kind, name.isEmpty() ? type.initialName : name)};
    for (const Property &property : type.properties)
        resource.set(property.key, properties.value(property.key, property.initial));
    if (kind == kinds::subnet && !resource.has(keys::cidr))
        resource.set(keys::cidr, Text{freeRange(design).toString()});
    // A second zone or record set must not claim the first one's domain name.
    if (const Expression label = Text{QString(resource.name).replace('_', '-')};
        name.isEmpty() && resource.name != type.initialName) {
        if (kind == kinds::recordSet)
            resource.set(keys::host, label);
        else if (kind == kinds::dnsZone)
            resource.set(keys::domain,
                         concatenate({label, Text{"-"}, resource.value(keys::domain)}));
    }
    design.resources.put(resource);
    return {design, resource.id};
}

Added addPart(const Design &design, const ElementId &owner, const KindId &kind)
{
    const Kind &type = catalog::kind(kind);
    PropertyMap properties = {{type.ends.first(), Reference{owner}}};
    // A second listener starts on a port of its own.
    QSet<int> taken;
    for (const Resource *other : design.resourcesOf(kind)) {
        if (const auto port = other->known<int>(keys::protocolPort);
            port && other->link(type.ends.first()) == owner)
            taken.insert(*port);
    }
    for (int port = 80; taken.contains(port);) {
        port = port == 80 ? 8080 : port + 1;
        properties.insert(keys::protocolPort, Number{double(port)});
    }
    const Added part = addResource(design, kind, properties);
    return {equip(nameAfterContext(part.design, part.id), part.id), part.id};
}

Added addNode(const Design &design, const KindId &kind, QPoint centre)
{
    return placeNewNode(buildShapes(design), addResource(design, kind), centre);
}

Added addCardBelow(const Design &design, const ElementId &neighbour, const KindId &kind,
                   const QString &name)
{
    const QRect wish(design.layout.value(neighbour).topLeft(), metrics::card);
    Added added = addResource(design, kind, {}, name);
    added.design.layout[added.id] = layoutEntry(kind, freePlace(buildShapes(design), wish));
    return added;
}

Added addGroupFor(const Design &design, const ElementId &user, const QString &name)
{
    Added group = addCardBelow(design, user, kinds::securityGroup, name);
    // It names no port, so that it stays true when the rules change.
    group.design.resources.edit(group.id).set(
        keys::description,
        Text{Tr::tr("Created for the traffic of %1 %2")
                 .arg(design.resources.at(user).type().noun(), design.nameOf(user))});
    return group;
}

Added addUse(const Design &design, const ElementId &module, QPoint centre)
{
    const Module &used = design.modules.at(module);
    Added added{design, newId()};
    added.design.resources.put(useOf(used, added.id, freeName(design, kinds::module, used.name)));
    return placeNewNode(buildShapes(design), added, centre);
}

Added addNativeNode(const Design &design, const QString &type, QPoint centre)
{
    const Resource resource = nativeResourceOf(design, type);
    Added added{design, resource.id};
    added.design.resources.put(resource);
    return placeNewNode(buildShapes(design), added, centre);
}

Added addParameter(Design design, const QString &name, const QString &description)
{
    const ElementId id = newId();
    design.parameters.put(
        {id, freeName(design.parameters, name), ParameterType::Text, description});
    return {bindAddresses(design), id};
}

Added addOutput(Design design, const QString &name, const Expression &value)
{
    const ElementId id = newId();
    design.outputs.put({id, freeName(design.outputs, name), {}, value});
    return {design, id};
}

Cidr freeRange(const Design &design)
{
    const KnownValues defaults = design.defaults();
    QList<Cidr> taken;
    for (const Resource *subnet : design.resourcesOf(kinds::subnet)) {
        const Result<Expression> value = evaluate(subnet->value(keys::cidr), defaults);
        if (const auto range = value ? literalOf<Cidr>(*value) : std::nullopt)
            taken.append(*range);
    }

    constexpr int prefix = 24;
    for (const char *text : {"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"}) {
        const Cidr block = *Cidr::parse(text);
        for (int number = 1; number < 1 << (prefix - block.prefix); ++number) {
            const Cidr range{block.address.advanced(number, 32 - prefix), prefix};
            if (std::ranges::none_of(taken,
                                     [&](const Cidr &other) { return other.overlaps(range); }))
                return range;
        }
    }
    // All private addresses are taken; Problems says so if that matters.
    return *Cidr::parse("10.0.1.0/24");
}

} // namespace hearth
