#include "deploy/live/simplifying.h"

#include "core/model/securityrule.h"
#include "core/text/tr.h"

namespace hearth::deploy {
namespace {

using namespace expr;

void removeAll(Module &module, const QSet<ElementId> &ids)
{
    module.resources.removeIf([&](const Resource &each) { return ids.contains(each.id); });
}

/// A router takes a subnet's gateway address on a port that Neutron makes.
void simplifyInterfaces(Module &module, const LiveProject &project)
{
    QSet<ElementId> ports;
    for (const Resource &live : project.objects) {
        if (live.kind != kinds::routerInterface)
            continue;
        const Resource &port = *project.linked(live, keys::port);
        const bool isGateway = port.has(keys::secondSubnet)
            || port.value(keys::address)
                == project.linked(live, keys::subnet)->value(keys::gateway);
        const bool isDrawn = module.resources.contains(live.id);
        if (isGateway || !isDrawn)
            ports.insert(port.id);
        if (!isDrawn)
            continue;
        module.resources.edit(live.id).set(isGateway ? keys::port : keys::subnet, {});
        if (!isGateway) {
            Resource plain = port;
            plain.set(keys::portSecurity, {});
            module.resources.put(plain);
        }
    }
    removeAll(module, ports);
}

Diagnostics simplifyRules(Module &module, const LiveProject &project)
{
    QHash<ElementId, QList<Resource>> rules;
    for (const Resource *rule : module.resourcesOf(kinds::securityGroupRule))
        rules[rule->link(keys::group)] << *rule;

    Diagnostics warnings;
    QSet<ElementId> implied;
    for (const Resource &group : project.objects) {
        if (group.kind != kinds::securityGroup)
            continue;
        QSet<ElementId> allEgress;
        qsizetype egress = 0;
        for (const Resource &rule : rules.value(group.id)) {
            egress += isEgress(rule) ? 1 : 0;
            if (rule.has(keys::protocol))
                continue;
            if (isEgress(rule) && isForAnyone(rule))
                allEgress.insert(rule.id);
            else if (project.isDefaultGroup(group) && !isEgress(rule)
                     && rule.link(keys::remoteGroup) == group.id)
                implied.insert(rule.id);
        }
        if (project.isDefaultGroup(group) || (egress == 2 && allEgress.size() == 2))
            implied += allEgress;
        if (egress > 0 || !module.resources.contains(group.id))
            continue;
        const ElementId id = idFor(group.id.toString() + " closed");
        module.resources.put({id,
                              kinds::securityGroupRule,
                              group.name + "_closed",
                              {{keys::group, Reference{group.id}},
                               {keys::direction, Text{"egress"}},
                               {keys::remoteCidr, Text{"127.0.0.1/32"}}}});
        warnings.append(
            {.severity = Severity::Warning,
             .code = "not-read",
             .subject = {id},
             .summary = Tr::tr("Security group %1 allows no outbound traffic. A design needs an "
                               "outbound rule to say that, so Hearth added one to 127.0.0.1")
                            .arg(group.name)});
    }
    removeAll(module, implied);
    return warnings;
}

void wireAddresses(Module &module, const LiveProject &project)
{
    const Module read = module;
    QHash<std::pair<ElementId, QString>, ElementId> holders; // By subnet, if any, and address.
    for (const Resource &object : read.resources) {
        const auto address = object.known<QString>(
            object.kind == kinds::floatingIp ? keys::wantedAddress : keys::address);
        if (address && (object.kind == kinds::port || object.kind == kinds::floatingIp))
            holders.insert({object.link(keys::subnet), *address}, object.id);
    }
    module.resources.editEach([&](Resource &object) {
        const QString address = object.known<QString>(keys::address).value_or("");
        const ElementId holder = holders.value({object.link(keys::subnet), address});
        const Resource *port = project.linked(object, keys::port);
        if (object.kind == kinds::poolMember && holder) {
            object.set(keys::port, Reference{holder});
            object.set(keys::subnet, {});
            object.set(keys::address, {});
        } else if (port && port->value(keys::address) == Text{address}) {
            object.set(keys::address, {});
        }
        // A new deployment gets other floating addresses.
        for (const PropertyKey &key : {keys::metadata, keys::remoteCidr}) {
            object.set(key, object.value(key).rewritten([&](const Expression &node) {
                const QString text = literalOf<QString>(node).value_or("");
                const QString suffix = text.endsWith("/32") ? "/32" : "";
                const ElementId floating = holders.value({{}, text.chopped(suffix.size())});
                const Expression own = Attribute{Reference{floating}, "address"};
                return !floating ? node : suffix.isEmpty() ? own : concatenate({own, Text{suffix}});
            }));
        }
        if (object.kind != kinds::recordSet)
            return;
        List others;
        for (const Expression &record : object.value(keys::records).items()) {
            if (const ElementId floating
                = holders.value({{}, literalOf<QString>(record).value_or("")}))
                object.include(keys::floatingIps, Reference{floating});
            else
                others.items << record;
        }
        object.set(keys::records, others);
        const QString zone = '.' + project.linked(object, keys::zone)->name;
        if (object.name.endsWith(zone))
            object.set(keys::host, Text{object.name.chopped(zone.size())});
        object.set(keys::domain, {});
    });
}

/// Wires the links that a live object has as text, where the design has what they name.
void wireNames(Module &module, const LiveProject &project)
{
    QHash<std::pair<KindId, QString>, ElementId> drawn;
    for (const Resource &object : module.resources) {
        const bool goesByName = object.kind == kinds::flavor || object.kind == kinds::volumeType;
        drawn.insert(
            {object.kind, goesByName ? object.name : project.origins.value(object.id).cloudId},
            object.id);
    }
    module.resources.editEach([&](Resource &object) {
        for (const Property &property : object.type().properties) {
            if (!property.isLink() || isLiveLink(property))
                continue;
            object.set(property.key,
                       object.value(property.key).rewritten([&](const Expression &node) {
                           const QString text = literalOf<QString>(node).value_or("");
                           const ElementId named = drawn.value(
                               {property.link,
                                property.link == kinds::secret ? text.section('/', -1) : text});
                           return named ? Reference{named} : node;
                       }));
        }
    });
}

Diagnostics simplifyServers(Module &module)
{
    Diagnostics warnings;
    const Module read = module;
    for (const Resource *found : read.resourcesOf(kinds::server)) {
        Resource server = *found;
        const QList<const Resource *> ports = read.allLinked(server, keys::ports);
        const bool alike = std::ranges::all_of(ports, [&](const Resource *port) {
            return port->value(keys::securityGroups) == ports.first()->value(keys::securityGroups);
        });
        for (const Resource *port : ports) {
            Resource &edited = module.resources.edit(port->id);
            edited.set(keys::dnsName, {}); // Nova sets it.
            if (alike)
                server.set(keys::securityGroups, edited.properties.take(keys::securityGroups));
        }
        module.resources.put(server);
    }
    for (const Resource *port : read.resourcesOf(kinds::port)) {
        if (port->known<bool>(keys::portSecurity) != true || port->has(keys::securityGroups))
            continue;
        warnings.append(
            {.severity = Severity::Warning,
             .code = "not-read",
             .subject = {port->id, keys::securityGroups},
             .summary = Tr::tr("The port at %1 has no security group, so it blocks all traffic. "
                               "Deploying this design would give it the default group")
                            .arg(port->known<QString>(keys::address).value_or("")),
             .remedy
             = Tr::tr("To keep it closed, give it a security group without inbound rules.")});
    }
    return warnings;
}

void dropWhatTheCloudGives(Resource &object, const LiveProject &project)
{
    const Resource *live = project.objects.find(object.id);
    for (const PropertyKey &key : live ? live->properties.keys() : QList<PropertyKey>()) {
        if (object.value(key) == project.usualOf(*live, key).value
            && !object.type().property(key)->required)
            object.set(key, {});
    }
    // Only an administrator may ask for a floating address.
    object.set(keys::wantedAddress, {});
    if (object.kind == kinds::secret
        && object.value(PropertyKey("content_type")) != Text{"text/plain"})
        object.set(PropertyKey("encoding"), Text{"base64"});
    if (object.kind == kinds::pool && object.has(keys::listener))
        object.set(keys::loadBalancer, {});
    if (const Resource *subnet = project.linked(object, keys::subnet);
        subnet && object.kind == kinds::port) {
        object.set(keys::network, {});
        if (subnet->has(keys::ipv6Mode)
            && subnet->known<QString>(keys::ipv6Mode) != "dhcpv6-stateful")
            object.set(keys::address, {});
    }
}

} // namespace

Diagnostics simplify(Module &module, const LiveProject &project)
{
    // A network that is shared with everyone says so itself.
    module.resources.removeIf([](const Resource &each) {
        return each.kind == kinds::rbacPolicy && each.value(PropertyKey("project")) == Text{"*"};
    });
    simplifyInterfaces(module, project);
    wireAddresses(module, project);
    Diagnostics warnings = simplifyRules(module, project);
    wireNames(module, project);
    warnings += simplifyServers(module);
    module.resources.editEach([&](Resource &object) { dropWhatTheCloudGives(object, project); });
    return warnings;
}

} // namespace hearth::deploy
