#include "core/deployment/lowering.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/passes.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace hearth {

using namespace form;

namespace {

/// Null and empty values mean different things to the two tools; leaving them out does not.
void dropEmptyValues(Resource &resource)
{
    resource.properties.removeIf([](PropertyMap::iterator entry) {
        return entry->items().isEmpty() || *entry == Text{} || *entry == Map{};
    });
}

void nameObject(Resource &resource)
{
    const Kind &kind = resource.type();
    if (!kind.existing && kind.property(keys::name) && !resource.has(keys::name))
        resource.set(keys::name, defaultCloudName(resource));
}

/// The cloud stores addresses in one form, and the provider plans a change for any other.
void spellAddressesCanonically(Resource &resource)
{
    const auto canonical = [](const Expression &node) -> Expression {
        if (const auto range = literalOf<Cidr>(node))
            return Text{range->toString()};
        const auto address = literalOf<IpAddress>(node);
        return address ? Text{address->toString()} : node;
    };
    for (const Property &property : resource.type().properties) {
        using enum PropertyType;
        if (property.type == Cidr || property.type == Address || property.type == Record)
            resource.set(property.key, resource.value(property.key).rewritten(canonical));
    }
}

void completeSubnets(Lowered &lowered)
{
    const KnownValues defaults = lowered.design.defaults();
    lowered.design.resources.editEach([&](Resource &subnet) {
        if (subnet.kind != kinds::subnet)
            return;
        const auto range = withDefaults(subnet, defaults).known<Cidr>(keys::cidr);
        if (range && range->address.version() == 6 && !subnet.has(keys::ipVersion))
            subnet.set(keys::ipVersion, Number{6});

        if (subnet.known<bool>(keys::noGateway) != true)
            subnet.set(keys::noGateway, {});
        else if (lowered.target == Target::Hot && !subnet.has(keys::gateway))
            subnet.set(keys::gateway, Text{});
    });
}

/// With its groups on explicit ports, a server behaves alike in both tools when they change.
void completePorts(Design &design)
{
    const Design drawn = design;
    for (const Resource *server : drawn.resourcesOf(kinds::server)) {
        for (const Resource *port : drawn.allLinked(*server, keys::ports)) {
            for (const Expression &group : server->value(keys::securityGroups).items())
                design.resources.edit(port->id).include(keys::securityGroups, group);
        }
        design.resources.edit(server->id).set(keys::securityGroups, {});
    }
    for (const Resource *port : drawn.resourcesOf(kinds::port)) {
        if (const Resource *subnet = drawn.linked(*port, keys::subnet))
            design.resources.edit(port->id).set(keys::network, subnet->value(keys::network));
    }
}

/// Heat wraps user data unless told not to. The provider skips encoding what looks encoded.
void keepUserDataExact(Resource &resource, Target target)
{
    static const QRegularExpression base64(R"(\A[A-Za-z0-9+/=\r\n]*\z)");

    if (resource.kind != kinds::server)
        return;
    const Expression data = resource.value(keys::userData);
    const auto couldBeBase64 = [](const Expression &part) {
        return !part.as<Text>() || base64.match(part.as<Text>()->value).hasMatch();
    };
    if (target == Target::Hot)
        resource.set(keys::userDataFormat, Text{"RAW"});
    else if (!data.isNull()
             && std::ranges::all_of(data.as<Template>() ? data.children() : QList{data},
                                    couldBeBase64))
        resource.set(keys::userData, Call{"base64encode", {data}});
}

/// A server's address is that of its first port.
void forwardAttributes(Design &design)
{
    const Design drawn = design;
    const auto forward = [&](const Expression &node) -> Expression {
        const auto *attribute = node.as<Attribute>();
        const Resource *holder
            = attribute ? drawn.resources.find(attribute->object.target()) : nullptr;
        if (!holder)
            return node;
        const PropertyKey through = holder->type().attributes.value(attribute->name).through;
        const Resource *source = through ? drawn.linked(*holder, through) : nullptr;
        return source ? Attribute{Reference{source->id}, attribute->name} : node;
    };
    design.transformValues([&](const Expression &value) { return value.rewritten(forward); });
}

/// Where a target needs an id and the design gives a name, adds one look-up for each name.
void addLookups(Lowered &lowered)
{
    const Design drawn = lowered.design;
    QList<Resource> lookups;
    const auto lookUp = [&](const KindId &kind, const Expression &name, const ElementId &user) {
        const auto same = std::ranges::find_if(lookups, [&](const Resource &lookup) {
            return lookup.kind == kind && lookup.value(keys::name) == name;
        });
        if (same != lookups.end())
            return same->id;

        const QString wish = literalOf<QString>(name).value_or(drawn.nameOf(name.target()));
        const QString free = uniqueName(
            toValidName(wish.isEmpty() ? drawn.nameOf(user) : wish).toLower().replace('-', '_'),
            [&](const QString &taken) {
                return std::ranges::count(lookups, taken, &Resource::name);
            });
        const ElementId id(kind.toString() + ':' + free);
        lookups.append({id, kind, free, {{keys::name, name}}});
        lowered.implied.insert(id, user);
        return id;
    };

    lowered.design.resources.editEach([&](Resource &resource) {
        for (const Property &property : resource.type().properties) {
            const KindId kind = property.mapping[lowered.target].lookup;
            if (!kind || !resource.has(property.key))
                continue;
            QList<Expression> items = resource.value(property.key).items();
            for (Expression &item : items) {
                if (!drawn.resources.contains(item.target()))
                    item = Reference{lookUp(kind, item, resource.id)};
            }
            resource.set(property.key, property.list ? List{items} : items.first());
        }
    });
    for (const Resource &lookup : lookups)
        lowered.design.resources.put(lookup);
}

} // namespace

Resource withDefaults(Resource resource, const KnownValues &defaults)
{
    for (Expression &value : resource.properties) {
        if (const Result<Expression> result = evaluate(value, defaults))
            value = *result;
    }
    return resource;
}

Expression defaultCloudName(const Resource &resource)
{
    return concatenate({DeploymentName{}, Text{'-' + resource.name}});
}

Lowered lower(const Design &design, Target target)
{
    Lowered lowered{target, design};
    lowered.design.resources.editEach([&](Resource &resource) {
        dropEmptyValues(resource);
        nameObject(resource);
        spellAddressesCanonically(resource);
        keepUserDataExact(resource, target);
    });
    completeSubnets(lowered);
    completePorts(lowered.design);
    passes::completeSecurityRules(lowered);
    forwardAttributes(lowered.design);
    addLookups(lowered);

    for (const Resource &resource : lowered.design.resources)
        passes::followReferences(lowered, resource, resource.id);
    if (target == Target::Hot) {
        passes::addHeatsOwnDependencies(lowered);
        passes::inlineSecurityRules(lowered);
    }
    passes::deriveDependencies(lowered);
    return lowered;
}

} // namespace hearth
