#include "core/recognition/unfolding.h"

#include "core/recognition/access.h"
#include "core/recognition/moduleedits.h"
#include "core/recognition/spelling.h"

namespace hearth::recognition {

using namespace expr;

namespace {

bool isListOfMaps(const Expression &value)
{
    return value.as<List>() && !value.items().isEmpty()
        && std::ranges::all_of(value.items(), &Expression::as<Map>);
}

/// Its id says whose part it is, so that it is reported there and stays the same between imports.
Resource inlinePart(const Resource &owner, const KindId &kind, const QString &word,
                    qsizetype position, const Expression &arguments)
{
    Resource part{
        .id = idOfPart(owner.id, word, position),
        .kind = kind,
        .name = owner.name + '_' + word + (position > 0 ? '_' + QString::number(position + 1) : ""),
        .source = Provenance{.format = owner.source->format, .form = Provenance::Form::Inline},
        .origin = owner.origin};
    part.set(keys::native, arguments);
    return part;
}

class Unfolder
{
public:
    Unfolder(Module &module, Target format)
        : m_module(module)
        , m_format(format)
    {
    }

    void run()
    {
        for (const Resource &resource : m_before.resources) {
            if (!resource.source || resource.isExisting())
                continue;
            if (resource.kind == kinds::server)
                unfoldNetworks(resource);
            else if (resource.kind == kinds::port && resource.hasForm(Provenance::Form::Inline))
                m_mapper.mapArguments(m_module.resources.edit(resource.id), interfacePlaces(),
                                      resource.id);
            else if (resource.kind == kinds::securityGroup && m_format == Target::Hot)
                unfoldRules(resource);
            else if (resource.kind == kinds::floatingIp)
                unfoldAssociation(resource);
        }
        m_mapper.addStandIns();
    }

private:
    PropertyMapper::Places interfacePlaces() const
    {
        if (m_format == Target::Hcl)
            return {{keys::network, {"uuid"}},
                    {keys::network, {"name", "name"}},
                    {keys::address, {"fixed_ip_v4"}}};
        return {{keys::network, {"network"}},
                {keys::network, {"uuid"}},
                {keys::subnet, {"subnet"}},
                {keys::address, {"fixed_ip"}}};
    }

    void unfoldNetworks(Resource server)
    {
        const Property &ports = *server.type().property(keys::ports);
        const QString key = nativeKeyOf(ports.mapping[m_format].path, m_format);
        if (!isListOfMaps(server.native(key)) || server.has(keys::ports)
            || !server.native(key).items().first().field("allocate_network").isNull())
            return;
        List links;
        for (const Expression &item : server.takeNative(key).items()) {
            Map entry = *item.as<Map>();
            const Resource *port = m_mapper.linkTarget(entry.take("port"), ports, server.id);
            if (port && !m_plugged.contains(port->id)) {
                m_plugged.insert(port->id);
                links.items.append(Reference{port->id});
                if (!entry.entries.isEmpty())
                    m_module.resources.edit(port->id).setNative(native::interface, entry);
                continue;
            }
            Resource part = inlinePart(server, kinds::port, "port", links.items.size(), item);
            part.source->spellings.insert(keys::address, interfacePlaces().last().spelling);
            m_mapper.mapArguments(part, interfacePlaces(), server.id);
            links.items.append(Reference{part.id});
            m_module.resources.put(part);
        }
        server.set(keys::ports, links);
        m_module.resources.put(server);
    }

    void unfoldRules(Resource group)
    {
        if (!isListOfMaps(group.native("rules")))
            return;
        for (qsizetype position = 0; const Expression &item : group.takeNative("rules").items()) {
            Resource rule = inlinePart(group, kinds::securityGroupRule, "rule", position++, item);
            rule.set(keys::group, Reference{group.id});
            // Without this mode Heat ignores the remote group, and with it the range.
            if (item.field("remote_mode") == Text{"remote_group_id"}) {
                rule.takeNative("remote_mode");
                const Expression remote = rule.takeNative("remote_group_id");
                rule.setNative("remote_group", isBlank(remote) ? Reference{group.id} : remote);
                rule.takeNative("remote_ip_prefix");
            }
            m_mapper.mapArguments(rule);
            m_module.resources.put(rule);
        }
        m_module.resources.put(group);
    }

    void unfoldAssociation(Resource address)
    {
        if (isBlank(address.native("port_id")))
            return;
        Map arguments{{{"port_id", address.takeNative("port_id")}}};
        const QString fixed = m_format == Target::Hot ? "fixed_ip_address" : "fixed_ip";
        if (!address.native(fixed).isNull())
            arguments.set(fixed, address.takeNative(fixed));
        Resource association
            = inlinePart(address, kinds::floatingIpAssociation, "association", 0, arguments);
        association.set(keys::floatingIp, Reference{address.id});
        m_mapper.mapArguments(association, {{keys::port, {"port_id"}}}, address.id);
        m_module.resources.put(address);
        m_module.resources.put(association);
    }

    Module &m_module;
    const Target m_format;
    const Module m_before = m_module;
    PropertyMapper m_mapper{m_module, m_format};
    QSet<ElementId> m_plugged;
};

/// A port that names only its network gets its address on the only subnet there is.
void placePorts(Module &module)
{
    const Topology drawn(module);
    const Scopes scopes(drawn);
    for (Resource port : drawn.design().resources) {
        if (port.kind != kinds::port || !port.source)
            continue;
        const Expression network = port.value(keys::network);
        const Resource *through = drawn.design().resources.find(network.subject());
        const QList<const Resource *> subnets = through && through->kind == kinds::subnet
            ? QList{through}
            : drawn.holders(network.target(), kinds::subnet, keys::network);
        const bool saysMore = !isBlank(port.native("fixed_ips"))
            || !isBlank(port.native(NativeKey::block("fixed_ip")))
            || port.native("no_fixed_ip") == Boolean{true} || port.native("fixed_ips") == List{};
        if (!port.has(keys::subnet) && !saysMore && subnets.size() == 1 && !subnets[0]->isExisting()
            && !scopes.repeatOf(subnets[0]->id) && scopes.termsOf(subnets[0]->id).isEmpty()) {
            port.set(keys::subnet, Reference{subnets[0]->id});
            port.source->spellings.insert(keys::subnet, {});
        }
        if (const Resource *subnet = module.linked(port, keys::subnet);
            subnet && network.target()) {
            const Resource *home = module.linked(port, keys::network);
            if (subnet->isExisting() && !subnet->has(keys::network) && home && home->isExisting()
                && subnet->isStandIn())
                module.resources.edit(subnet->id).set(keys::network, network);
            if (module.linked(port, keys::subnet)->value(keys::network) == network)
                port.set(keys::network, {});
        }
        module.resources.edit(port.id) = port;
    }
}

/// The server's inline port on that network; given none, its first.
const Resource *inlinePortOf(const Module &module, const Resource &server,
                             const Expression &network)
{
    QList<const Resource *> ports = module.allLinked(server, keys::ports);
    const auto isElsewhere = [&](const Resource *port) {
        const Resource *subnet = module.linked(*port, keys::subnet);
        const Expression link
            = (subnet && !port->has(keys::network) ? subnet : port)->value(keys::network);
        const Resource *standIn = module.resources.find(link.target());
        return link.subject() != network.subject()
            && !(standIn
                 && (standIn->lookupName() == network
                     || standIn->value(keys::existingId) == network));
    };
    if (const auto access = accessOf(module, network); access && access->resource->id == server.id)
        ports = ports.mid(literalOf<int>(access->steps.value(1)).value_or(0), 1);
    else if (network.isNull())
        ports = ports.mid(0, 1);
    else if (ports.size() > 1)
        ports.removeIf(isElsewhere);
    return ports.size() == 1 && ports[0]->hasForm(Provenance::Form::Inline)
            && ports[0]->native("port").isNull()
        ? ports[0]
        : nullptr;
}

/// Heat finds the port that Nova made by a path into the server's addresses, and HCL by a data
/// source. Either becomes a link to that port.
void linkInlinePorts(Module &module)
{
    const Module drawn = module;
    const Scopes scopes(drawn);
    QSet<ElementId> lookups;
    for (const Resource *holder : drawn.resourcesOf(kinds::floatingIpAssociation)) {
        const std::optional<Access> access = accessOf(drawn, holder->value(keys::port));
        if (!access || !access->object.target())
            continue;
        const Resource *server = access->resource;
        Expression network = access->steps.value(1);
        const bool data
            = server->isNative() && server->source->type == "data.openstack_networking_port_v2";
        if (data) {
            Map arguments{server->value(keys::native).entries()};
            network = arguments.take("network_id");
            const Expression device = arguments.take("device_id");
            const std::optional<Access> address
                = accessOf(drawn, device.isNull() ? arguments.take("fixed_ip") : Expression());
            server = address && address->object.target() ? address->resource
                                                         : drawn.resources.find(device.target());
            if (address && address->startsWith({"network"}))
                network = address->toExpression();
            if (!arguments.entries.isEmpty() || !access->startsWith({"id"}))
                continue;
        } else if (access->steps
                   != QList<Expression>{Text{"addresses"}, network, Number{0}, Text{"port"}}) {
            continue;
        }
        if (!server || server->kind != kinds::server)
            continue;
        const Resource *port = inlinePortOf(drawn, *server, network);
        const QList<const Resource *> plugged = drawn.allLinked(*server, keys::ports);
        // A lookup of a server's only port finds an explicit one too.
        if (!port && data && !plugged.isEmpty() && (plugged.size() == 1 || network.isNull())
            && !plugged[0]->hasForm(Provenance::Form::Inline))
            port = plugged[0];
        if (!port
            || (scopes.repeatOf(server->id)
                && scopes.repeatOf(server->id) != scopes.repeatOf(holder->id)))
            continue;
        module.resources.edit(holder->id).set(keys::port, Reference{port->id});
        if (data)
            lookups.insert(access->resource->id);
        if (port->hasForm(Provenance::Form::Inline))
            module.resources.edit(port->id).setNative(
                native::lookup, Text{data ? access->resource->source->name : QString()});
    }
    if (lookups.isEmpty())
        return;
    editValues(module, [&](const Expression &value, const Subject &subject) {
        for (const ElementId &id :
             subject.property == keys::dependsOn ? QList<ElementId>() : value.references())
            lookups.remove(id);
        return value;
    });
    removeResources(module, lookups);
}

/// A member whose address and subnet are those of a port is a wire to that port.
void linkPoolMembers(Module &module)
{
    const Module drawn = module;
    for (const Resource *member : drawn.resourcesOf(kinds::poolMember)) {
        const Expression address = member->value(keys::address);
        const Resource *port = drawn.resources.find(address.subject());
        if (!port || port->kind != kinds::port
            || address != Attribute{Reference{port->id}, "address"} || !port->has(keys::subnet)
            || port->value(keys::subnet) != member->value(keys::subnet))
            continue;
        Resource &wire = module.resources.edit(member->id);
        wire.set(keys::port, Reference{port->id});
        wire.set(keys::address, {});
        wire.set(keys::subnet, {});
    }
}

} // namespace

ElementId idOfPart(const ElementId &owner, const QString &word, qsizetype position)
{
    return idFor(owner.toString() + '/' + word + QString::number(position));
}

void unfold(Module &module, Target format)
{
    Unfolder(module, format).run();
    placePorts(module);
    linkInlinePorts(module);
    linkPoolMembers(module);
}

} // namespace hearth::recognition
