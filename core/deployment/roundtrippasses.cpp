// An imported design that goes back to its own format gets the forms that its source had.

#include "core/deployment/passes.h"
#include "core/expression/path.h"
#include "core/expression/valuetype.h"
#include "core/model/scopes.h"
#include "core/model/topology.h"
#include "core/recognition/spelling.h"

namespace hearth::passes {

using namespace expr;

namespace {

bool isInlinePort(const Resource &resource, Target target)
{
    return resource.kind == kinds::port && resource.isFrom(target)
        && resource.hasForm(Provenance::Form::Inline);
}

/// Whether all that is set on the port can stand in its server's list of networks.
bool fitsInItsServer(const Resource &port, const Topology &topology)
{
    const auto needsAnAddress = [&](const Link &link) {
        return topology.design().resources.at(link.holder).kind == kinds::poolMember;
    };
    return topology.ownerOf(port.id) && recognition::isAsSpelled(port)
        && std::ranges::none_of(topology.linksTo(port.id), needsAnAddress);
}

void foldAssociations(Module &module, Target target)
{
    const Module drawn = module;
    QSet<ElementId> folded;
    for (const Resource *association : drawn.resourcesOf(kinds::floatingIpAssociation)) {
        const Resource *address = drawn.linked(*association, keys::floatingIp);
        if (!association->isFrom(target) || !association->hasForm(Provenance::Form::Inline)
            || !address)
            continue;
        const Resource *port = drawn.linked(*association, keys::port);
        const QString attribute = port ? port->type().actsAs.value(kinds::port) : QString();
        const Expression link = association->value(keys::port);
        module.resources.edit(address->id)
            .setWritten("port_id", attribute.isEmpty() ? link : Attribute{link, attribute});
        for (const auto &[key, value] : association->value(keys::written).entries())
            module.resources.edit(address->id).setWritten(key, value);
        folded.insert(association->id);
    }
    module.resources.removeIf(
        [&](const Resource &resource) { return folded.contains(resource.id); });
}

/// The id of a port that Nova makes: from the server's addresses, or from a data source.
Expression idOfInlinePort(Module &module, const Resource &port, const Resource &server,
                          Target target)
{
    if (target == Target::Hot) {
        const Resource *subnet = module.linked(port, keys::subnet);
        const Expression network
            = (subnet && !port.has(keys::network) ? *subnet : port).value(keys::network);
        return Path{Reference{server.id}, {Text{"addresses"}, network, Number{0}, Text{"port"}}}
            .toExpression();
    }
    const QString type = "data.openstack_networking_port_v2";
    const QString name
        = literalOf<QString>(port.value(keys::written).field(native::lookup)).value_or(port.name);
    for (const Resource *other : module.resourcesOf(kinds::native)) {
        if (other->source->type == type && other->source->name == name)
            return Reference{other->id};
    }
    Resource lookup{
        .id = ElementId(port.id.toString() + ":lookup"),
        .kind = kinds::native,
        .name = name,
        .source
        = Provenance{.format = target, .name = name, .type = type, .file = server.source->file},
        .repeat = port.repeat,
        .origin = port.id};
    lookup.set(keys::condition, port.value(keys::condition));
    lookup.setWritten("device_id", Reference{server.id});
    const bool attachesMore
        = std::ranges::any_of(module.resourcesOf(kinds::native), [](const Resource *other) {
              return other->source->type.contains("interface_attach");
          });
    if (const QList<ElementId> ports = server.links(keys::ports); ports.size() > 1 || attachesMore)
        lookup.setWritten(
            "network_id",
            Path{Reference{server.id},
                 {Text{"network"}, Number{double(ports.indexOf(port.id))}, Text{"uuid"}}}
                .toExpression());
    module.resources.put(lookup);
    return Reference{lookup.id};
}

void referToInlinePorts(Module &module, Target target)
{
    const Topology drawn(module);
    const auto replaced = [&](const Expression &node) {
        const Resource *port = drawn.design().resources.find(node.target());
        return port && isInlinePort(*port, target)
            ? idOfInlinePort(module, *port, drawn.design().resources.at(drawn.ownerOf(port->id)),
                             target)
            : node;
    };
    for (Resource resource : drawn.design().resources) {
        resource.properties.transform([&](PropertyKey key, const Expression &value) {
            return key == keys::ports ? value : value.rewritten(replaced);
        });
        module.resources.put(resource);
    }
    for (Output output : drawn.design().outputs) {
        output.value = output.value.rewritten(replaced);
        module.outputs.put(output);
    }
}

/// The path from a group to a value of its members.
Expression throughGroup(const Module &module, const Members &members, const Resource &group)
{
    const Resource &member = module.resources.at(members.value.subject());
    QList<Expression> steps;
    if (const auto *attribute = members.value.as<Attribute>()) {
        steps = member.type().attributes.value(attribute->name).hot;
        if (steps.isEmpty())
            steps.append(Text{attribute->name});
    }
    if (!members.key.isNull())
        steps.prepend(concatenate({Text{"resource."}, members.key}));
    else if (steps.isEmpty())
        steps.append(Text{"refs"});
    else if (group.kind == kinds::autoscalingGroup)
        steps.prepend(Text{"outputs_list"});
    return Path{native::wholeOf(group.id), steps}.toExpression();
}

} // namespace

QSet<ElementId> partsToRelease(const Module &module, Target target)
{
    const auto isPart = [&](const Resource &resource) {
        return resource.isFrom(target) && resource.hasForm(Provenance::Form::Inline);
    };
    if (std::ranges::none_of(module.resources, isPart))
        return {};
    const Topology drawn(module);
    QSet<ElementId> needed;
    const auto noteAttributes = [&](const Expression &node) {
        if (node.as<Attribute>())
            needed.insert(node.subject());
        return false;
    };
    for (const Resource &resource : drawn.design().resources) {
        for (const auto &[key, value] : resource.properties)
            value.any(noteAttributes);
        for (const ElementId &id : resource.source ? QList<ElementId>() : resource.references()) {
            if (const Resource *used = module.resources.find(id); used && used->isStandIn())
                needed.insert(id);
        }
    }
    for (const Output &output : module.outputs)
        output.value.any(noteAttributes);

    QSet<ElementId> parts;
    for (const Resource &resource : module.resources) {
        if (isPart(resource)
            && (needed.contains(resource.id) || isRepeater(resource)
                || (isInlinePort(resource, target) && !fitsInItsServer(resource, drawn))))
            parts << resource.id;
    }
    return parts;
}

void release(Module &module, const QSet<ElementId> &parts)
{
    for (const ElementId &id : parts) {
        module.resources.edit(id).source.reset();
        module.resources.edit(id).set(keys::native, {});
    }
}

void restoreNativeParts(Module &module, Target target)
{
    module.resources.editEach([&](Resource &resource) {
        if (resource.isFrom(target))
            resource.set(keys::written, resource.properties.take(keys::native));
    });
    foldAssociations(module, target);
    if (std::ranges::any_of(module.resources, [&](const Resource &resource) {
            return isInlinePort(resource, target);
        }))
        referToInlinePorts(module, target);
}

void keepGroups(Module &module)
{
    const Module drawn = module;
    QHash<ElementId, bool> kept;
    for (const Resource &resource : drawn.resources) {
        const bool fits = resource.isFrom(Target::Hot) && !resource.hasForm(Provenance::Form::Own);
        if (resource.repeat)
            kept[resource.repeat] = kept.value(resource.repeat, true) && fits;
    }
    module.resources.editEach([&](Resource &resource) {
        if (!kept.value(resource.repeat)) {
            if (resource.hasForm(Provenance::Form::Grouped))
                resource.source->form = Provenance::Form::Own;
            return;
        }
        const Expression group = drawn.resources.at(std::exchange(resource.repeat, {}))
                                     .value(keys::written)
                                     .field(native::group);
        const Expression index
            = group.field("index_var").isNull() ? Text{"%index%"} : group.field("index_var");
        resource.properties.transform([&](const Expression &value) {
            return value.rewritten(
                [&](const Expression &node) { return node.as<Member>() ? index : node; });
        });
    });
    if (kept.isEmpty())
        return;
    module.transformValues([&](const Expression &value) {
        return value.rewritten([&](const Expression &node) {
            const auto *members = node.as<Members>();
            const ElementId repeat
                = members ? drawn.resources.at(members->value.subject()).repeat : ElementId();
            return kept.value(repeat) ? throughGroup(drawn, *members, drawn.resources.at(repeat))
                                      : node;
        });
    });
}

} // namespace hearth::passes
