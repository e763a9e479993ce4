#include "core/edits/clipboard.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/creation.h"
#include "core/edits/modularising.h"
#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/model/addresses.h"
#include "core/model/modules.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QSet>

namespace hearth {
namespace {

using namespace expr;

/// Drops the links that found nothing, and tells whether the resource is of any use without them.
bool dropLooseLinks(Resource &resource, bool folded, QStringList &leftOut)
{
    bool useful = true;
    for (const Property &property : resource.type().properties) {
        QList<Expression> items = resource.value(property.key).items();
        const auto isLoose = [](const Expression &item) { return !unboundNames(item).isEmpty(); };
        if ((property.isLink() || property.type == PropertyType::Resources)
            && items.removeIf(isLoose) > 0) {
            resource.set(property.key, List{items});
            leftOut
                << Tr::tr("“%1” of the %2 %3, which refers to something that is not in this design")
                       .arg(property.label, resource.type().noun(), resource.name);
            useful &= !folded || !(property.required || resource.type().role == Role::Part);
        }
    }
    return useful;
}

/// A copy is a new resource to its tool, and keeps what is native only among its own format.
void adoptSource(Resource &copy, const Provenance &source, const Design &design,
                 QStringList &leftOut)
{
    copy.takeNative(native::lookup);
    if (design.source == source.format) {
        copy.source = source;
        const auto isTaken = [&](const QString &name) {
            return std::ranges::any_of(design.resources, [&](const Resource &other) {
                return other.source && other.source->name == name;
            });
        };
        copy.source->name = source.name.isEmpty() ? QString() : uniqueName(copy.name, isTaken);
        return;
    }
    copy.takeNative(native::portsTrigger);
    for (const auto &[key, value] : copy.properties.take(keys::native).entries()) {
        if (source.type.isEmpty())
            leftOut << Tr::tr("“%1” of the %2 %3, which exists only in %4")
                           .arg(NativeKey(key).word(), copy.type().noun(), copy.name,
                                toString(source.format));
    }
}

/// Numbers a copy's name in the cloud, if another resource of its kind has it.
void avoidNamesakes(Design &design, const QSet<ElementId> &added)
{
    const Design pasted = design;
    QHash<KindId, QList<Expression>> taken;
    const auto isNamed = [](const Resource &resource) {
        return resource.has(keys::name) && !resource.isExisting();
    };
    for (const Resource &resource : pasted.resources) {
        if (isNamed(resource) && !added.contains(resource.id))
            taken[resource.kind] << resource.value(keys::name);
    }
    for (const Resource &copy : pasted.resources) {
        if (!added.contains(copy.id) || !isNamed(copy))
            continue;
        const Expression original = copy.value(keys::name);
        Expression name = original;
        for (int number = 2; taken.value(copy.kind).contains(name); ++number)
            name = concatenate({original, Text{'-' + QString::number(number)}});
        if (name != original)
            design.resources.edit(copy.id).set(keys::name, name);
    }
}

/// Clears or changes the copies' addresses, so that they do not clash with the originals'.
void avoidClashes(Design &design, const QSet<ElementId> &added)
{
    const Topology topology = topologyOf(design);
    for (const Resource *port : topology.design().resourcesOf(kinds::port)) {
        if (added.contains(port->id) && !added.contains(port->link(keys::subnet)))
            design.resources.edit(port->id).set(keys::address, {});
    }
    for (const Resource *subnet : topology.design().resourcesOf(kinds::subnet)) {
        const auto sameRange = [&](const Resource *other) {
            return other != subnet && other->value(keys::cidr) == subnet->value(keys::cidr);
        };
        const auto isFixed = [](const Resource *port) { return port->has(keys::address); };
        // A subnet whose range other values depend on keeps it.
        const bool movable = added.contains(subnet->id) && !subnet->has(keys::gateway)
            && !subnet->has(keys::pools)
            && std::ranges::none_of(topology.holders(subnet->id, kinds::port, keys::subnet),
                                    isFixed);
        const auto range = subnet->known<Cidr>(keys::cidr);
        if (movable && range && range->address.version() == 4
            && std::ranges::any_of(topology.design().resourcesOf(kinds::subnet), sameRange))
            design.resources.edit(subnet->id).set(keys::cidr, Text{freeRange(design).toString()});
    }
}

/// Moves the new nodes, as one, to a free place: inside the frame there if they all link to it.
void place(Design &design, const Diagram &diagram, const Design &before,
           const QList<ElementId> &nodes, std::optional<QPoint> centre)
{
    QRect extent;
    for (const ElementId &id : nodes)
        extent |= diagram.nodes.at(id).hidden ? QRect() : diagram.nodes.at(id).rect;
    QRect wish = extent;
    wish.moveCenter(centre.value_or(extent.center()));

    const Diagram existing = buildDiagram(before);
    const auto takesAll = [&](const Node &frame) {
        return std::ranges::all_of(nodes, [&](const ElementId &id) {
            return nodes.contains(diagram.nodes.at(id).frame)
                || std::ranges::any_of(diagram.wires, [&](const Wire &wire) {
                       return wire.from == id && wire.to == frame.id;
                   });
        });
    };
    const Node *frame = existing.frameAt(wish.center());
    while (frame && !takesAll(*frame))
        frame = existing.nodes.find(frame->frame);

    const QRect rect = freePlace(existing, wish, frame ? frame->id : ElementId());
    for (const ElementId &id : nodes)
        design.layout[id].translate(rect.topLeft() - extent.topLeft());
    stretchFrames(design.layout, existing, frame, rect);
}

} // namespace

Design copyNodes(const Design &design, const QList<ElementId> &ids)
{
    const Diagram diagram = buildDiagram(design);
    const QSet<ElementId> nodes = diagram.withContents(ids);
    const auto isTaken = [&](const ElementId &id) { return nodes.contains(diagram.nodeFor(id)); };

    Design copy;
    copy.source = design.source;
    copy.files = design.files;
    for (const Resource &resource : design.resources) {
        const auto endIsTaken = [&](const PropertyKey &end) { return isTaken(resource.link(end)); };
        if (!isTaken(resource.id) || !std::ranges::all_of(resource.type().ends, endIsTaken))
            continue;
        copy.resources.put(resource);
        if (design.layout.contains(resource.id))
            copy.layout.insert(resource.id, design.layout[resource.id]);
        for (const ElementId &used : resource.references()) {
            if (const Parameter *parameter = design.parameters.find(used))
                copy.parameters.put(*parameter);
        }
    }
    for (const ElementId &module : modulesUsedBy(design, copy))
        copy.modules.put(design.modules.at(module));
    const Design taken = copy;
    const auto cut = [&](const Expression &node) {
        return node.target() && !taken.holds(node.target()) ? unbind(design, node) : node;
    };
    copy.transformValues([&](const Expression &value) { return value.rewritten(cut); });
    return copy;
}

Pasted paste(const Design &design, const Design &copy, std::optional<QPoint> centre)
{
    const Design source = withCompleteLayout(copy);
    const Diagram drawn = buildDiagram(source);
    Design result = design;
    if (design.source == source.source) {
        result.files = source.files;
        result.files.insert(design.files);
    }
    Pasted pasted;
    QHash<ElementId, ElementId> ids;
    for (Parameter parameter : source.parameters) {
        if (design.id && std::exchange(parameter.privateValue, {}))
            parameter.defaultValue = {};
        const auto same = std::ranges::find(design.parameters, parameter.name, &Parameter::name);
        parameter.id = ids[parameter.id] = same != design.parameters.end() ? same->id : newId();
        if (same == design.parameters.end())
            result.parameters.put(parameter);
        else if (!parameter.defaultValue.isNull() && parameter.defaultValue != same->defaultValue)
            pasted.leftOut
                << Tr::tr(
                       "The value of the parameter %1, which has a different value in this design")
                       .arg(parameter.name);
    }
    for (const Resource &resource : source.resources)
        ids.insert(resource.id, newId());
    const auto renew = [&](const Expression &node) -> Expression {
        return node.target() ? Reference{ids.value(node.target())} : node;
    };

    const AddressBook book(result);
    QSet<ElementId> added;
    QList<ElementId> useless;
    for (const Resource &original : source.resources) {
        Resource resource{ids[original.id], original.kind,
                          freeName(result, original.kind, original.name), original.properties};
        resource.set(keys::logicalName, {});
        if (original.source)
            adoptSource(resource, *original.source, result, pasted.leftOut);
        if (!resource.source && (original.isNative() || original.kind == kinds::local))
            useless.append(resource.id);
        if (original.module) {
            const Added module = importModule(result, source, original.module);
            result = module.design;
            resource.module = module.id;
            resource.signature = &signatureOf(result.modules.at(module.id));
            if (!mayUse(result, module.id))
                useless.append(resource.id);
        }
        resource.properties.transform(
            [&](const Expression &value) { return book.bind(value.rewritten(renew)); });
        const bool folded = !drawn.nodes.contains(original.id);
        if (!dropLooseLinks(resource, folded, pasted.leftOut))
            useless.append(resource.id);
        result.resources.put(resource);
        added.insert(resource.id);
        if (!folded) {
            result.layout.insert(resource.id, source.layout[original.id]);
            pasted.nodes.append(resource.id);
        }
    }

    pasted.design = removeElements(result, useless);
    for (const Resource &resource : source.resources) {
        if (!pasted.design.resources.contains(ids[resource.id]))
            pasted.leftOut << Tr::tr("The %1 %2")
                                  .arg(resource.isNative() ? resource.source->type
                                                           : resource.type().noun(),
                                       resource.name);
    }
    avoidClashes(pasted.design, added);
    avoidNamesakes(pasted.design, added);
    // A node of the copy may be gone here, or be drawn as a part of another.
    const Diagram diagram = buildDiagram(pasted.design);
    pasted.nodes.removeIf([&](const ElementId &id) { return !diagram.nodes.contains(id); });
    place(pasted.design, diagram, design, pasted.nodes, centre);
    return pasted;
}

} // namespace hearth
