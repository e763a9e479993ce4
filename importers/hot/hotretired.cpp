#include "importers/hot/hotretired.h"

#include "core/expression/path.h"

namespace hearth::hot {

using namespace expr;

namespace {

/// A property that has an old name too, which ends in “_id”.
Expression either(const Resource &resource, const QString &name)
{
    return resource.native(name).isNull() ? resource.native(name + "_id") : resource.native(name);
}

/// Nova's association named the server; Neutron's needs its first port.
Expression firstPortOf(Successors &successors, const Expression &server)
{
    const Resource *known = successors.named(server, "OS::Nova::Server");
    const Expression entry = known ? known->native("networks").items().value(0) : Expression();
    if (!entry.field("port").isNull())
        return entry.field("port");
    if (const Expression network
        = entry.field("network").isNull() ? entry.field("uuid") : entry.field("network");
        !network.isNull())
        return Path{server, {Text{"addresses"}, network, Number{0}, Text{"port"}}}.toExpression();
    const Expression addresses = Path{server, {Text{"addresses"}}}.toExpression();
    return HeatCall{
        "yaql",
        Map{{{"expression", Text{"$.data.values().first()[0].port"}}, {"data", addresses}}}};
}

void rewriteFloatingIps(Importer &importer, Successors &successors, Module &module)
{
    for (Resource address : successors.ofType("OS::Nova::FloatingIP")) {
        if (address.native("pool").isNull()) {
            const ElementId id = idFor(module.id.toString() + "/floating network");
            if (!module.parameters.contains(id))
                module.parameters.put({.id = id,
                                       .name = freeName(module.parameters, "floating_network"),
                                       .defaultValue = Text{"public"}});
            importer.place({id}, importer.placeOf({address.id}));
            address.setNative("pool", Reference{id});
        }
        successors.retype(address, "OS::Neutron::FloatingIP", {{"pool", "floating_network"}});
        successors.redirect(address.id, {"ip"}, Successors::own(address, "floating_ip_address"));
        successors.redirect(address.id, {"pool"}, address.native("floating_network"));
    }
    for (Resource association : successors.ofType("OS::Nova::FloatingIPAssociation")) {
        if (association.native("server_id").references().isEmpty()
            || !native::isWhole(association.native("server_id")))
            continue;
        association.setNative("port_id",
                              firstPortOf(successors, association.takeNative("server_id")));
        successors.retype(association, "OS::Neutron::FloatingIPAssociation",
                          {{"floating_ip", "floatingip_id"}});
    }
}

void rewriteGateways(Successors &successors, Module &module)
{
    for (const Resource &gateway : successors.ofType("OS::Neutron::RouterGateway")) {
        Resource *router = successors.named(gateway.native("router_id"), "OS::Neutron::Router");
        if (!router)
            continue;
        router->setNative("external_gateway_info", Map{{{"network", either(gateway, "network")}}});
        const ElementId id = router->id;
        successors.report(gateway, gateway.source->type, "the gateway of " + router->source->name,
                          false);
        module.transformValues([&](const Expression &value) {
            return value.rewritten([&](const Expression &node) {
                return node.target() == gateway.id ? Reference{id} : node;
            });
        });
        module.resources.removeIf(
            [&](const Resource &resource) { return resource.id == gateway.id; });
    }
}

/// In the first LBaaS a pool held its address and named its monitors.
void rewriteFirstLbaas(Successors &successors, Module &module)
{
    for (const Resource &old : successors.ofType("OS::Neutron::Pool")) {
        Resource pool = module.resources.at(old.id);
        const Expression vip = pool.takeNative("vip");
        const Expression subnet = either(pool, "subnet");
        const Resource balancer = successors.add(
            pool, "_balancer", "OS::Octavia::LoadBalancer",
            {{{"name", vip.field("name")},
              {"vip_subnet", vip.field("subnet").isNull() ? subnet : vip.field("subnet")},
              {"vip_address", vip.field("address")}}});
        const Resource listener
            = successors.add(pool, "_listener", "OS::Octavia::Listener",
                             {{{"loadbalancer", Successors::own(balancer)},
                               {"protocol", pool.native("protocol")},
                               {"protocol_port", vip.field("protocol_port")},
                               {"connection_limit", vip.field("connection_limit")}}});
        pool.setNative("listener", Successors::own(listener));
        if (!vip.field("session_persistence").isNull())
            pool.setNative("session_persistence", vip.field("session_persistence"));
        for (const Expression &item : pool.takeNative("monitors").items()) {
            if (Resource *monitor = successors.named(item, "OS::Neutron::HealthMonitor"))
                monitor->setNative("pool", Successors::own(pool));
        }
        successors.retype(
            pool, "OS::Octavia::Pool",
            {{"lb_method", "lb_algorithm"}, {"subnet", ""}, {"subnet_id", ""}, {"provider", ""}});
        successors.redirect(pool.id, {"vip", "address"}, Successors::own(balancer, "vip_address"));
        successors.redirect(pool.id, {"vip", "port_id"}, Successors::own(balancer, "vip_port_id"));
        successors.redirect(pool.id, {"vip", "protocol_port"}, vip.field("protocol_port"));
    }
    for (Resource monitor : successors.ofType("OS::Neutron::HealthMonitor")) {
        if (!monitor.native("pool").isNull())
            successors.retype(monitor, "OS::Octavia::HealthMonitor");
    }
    for (Resource member : successors.ofType("OS::Neutron::PoolMember"))
        successors.retype(member, "OS::Octavia::PoolMember", {{"pool_id", "pool"}});

    // This type only listed a pool's servers.
    for (Resource list : successors.ofType("OS::Neutron::LoadBalancer")) {
        const Expression servers = list.native("members");
        if (!std::ranges::all_of(servers.items(), native::isWhole)
            || !(servers.as<List>() || servers.isNull()))
            continue;
        for (const Expression &server : servers.items()) {
            successors.add(list, "_member", "OS::Octavia::PoolMember",
                           {{{"pool", list.native("pool_id")},
                             {"protocol_port", list.native("protocol_port")},
                             {"address", Attribute{server, "first_address"}}}});
        }
        successors.report(list, list.source->type, "OS::Octavia::PoolMember");
        list.source->type = "OS::Heat::None";
        list.set(keys::native, {});
        successors.put(list);
    }
}

} // namespace

void rewriteRetired(Importer &importer, Module &module)
{
    Successors successors(importer, module);
    rewriteFloatingIps(importer, successors, module);
    rewriteGateways(successors, module);
    rewriteFirstLbaas(successors, module);
    for (const QString word : {"LoadBalancer", "Listener", "Pool", "PoolMember", "HealthMonitor",
                               "L7Policy", "L7Rule"}) {
        for (Resource resource : successors.ofType("OS::Neutron::LBaaS::" + word))
            successors.retype(resource, "OS::Octavia::" + word);
    }
    for (Resource domain : successors.ofType("OS::Designate::Domain"))
        successors.retype(domain, "OS::Designate::Zone");
    for (Resource record : successors.ofType("OS::Designate::Record")) {
        const Expression priority = record.takeNative("priority");
        const Expression data = record.takeNative("data");
        record.setNative(
            "records", List{{priority.isNull() ? data : concatenate({priority, Text{" "}, data})}});
        successors.retype(record, "OS::Designate::RecordSet", {{"domain", "zone"}});
    }
}

} // namespace hearth::hot
