#include "importers/hcl/hclretired.h"

#include "core/expression/path.h"
#include "core/expression/valuetype.h"
#include "core/recognition/spelling.h"

namespace hearth::hcl {

using namespace expr;

namespace {

const QString instanceType = "openstack_compute_instance_v2";

QString blocks(const QString &type)
{
    return NativeKey::block(type);
}

/// Adds a resource for each record of a nested block that has become a type of its own. A dynamic
/// block gives a repeated one.
void splitOff(Successors &successors, const Resource &owner, const Expression &records,
              const QString &suffix, const QString &type,
              const std::function<Map(const Expression &)> &arguments)
{
    // Such blocks were a set, in which one could stand twice.
    for (QList<Expression> seen; const Expression &record : records.items()) {
        if (seen.contains(record))
            continue;
        seen << record;
        const auto *loop = record.as<For>();
        if (!loop) {
            successors.add(owner, suffix, type, arguments(record));
            continue;
        }
        const Expression body
            = substituted(substituted(loop->body, loop->key, Member{Member::Part::Key}),
                          loop->value, Member{Member::Part::Value});
        Resource &added = successors.add(owner, suffix, type, arguments(body));
        const Expression all = For{"key", "item", loop->collection, Name{"item"}, {}, Name{"key"}};
        added.set(keys::each,
                  owner.has(keys::condition) ? Conditional{owner.value(keys::condition), all, Map{}}
                                             : all);
        added.set(keys::condition, {});
        added.source->spellings.insert(keys::count, {"count"});
    }
}

bool canSplitOff(const Resource &owner, const Expression &records)
{
    return !(owner.has(keys::count) || owner.has(keys::each))
        || std::ranges::none_of(records.items(), &Expression::as<For>);
}

Map ruleOf(const Resource &group, const Expression &rule)
{
    // Nova wrote “any” as -1, and Neutron takes the whole range as none.
    const auto number = [&](const QString &field) {
        return recognition::coerced(rule.field(field), PropertyType::Integer, Target::Hcl);
    };
    const bool everyPort = number("from_port") == Number{-1}
        || (number("from_port") == Number{1} && number("to_port") == Number{65535});
    const bool six = literalOf<QString>(rule.field("cidr")).value_or("").contains(':');
    const bool self = recognition::coerced(rule.field("self"), PropertyType::Boolean, Target::Hcl)
        == Boolean{true};
    const Expression last = number("to_port") == Number{-1} ? Number{0} : number("to_port");
    return {
        {{"security_group_id", Successors::own(group, "id")},
         {"direction", Text{"ingress"}},
         {"ethertype", Text{six ? "IPv6" : "IPv4"}},
         {"protocol",
          six && rule.field("ip_protocol") == Text{"icmp"} ? Text{"ipv6-icmp"}
                                                           : rule.field("ip_protocol")},
         {"port_range_min", everyPort ? Expression() : number("from_port")},
         {"port_range_max", everyPort ? Expression() : last},
         {"remote_ip_prefix", rule.field("cidr")},
         {"remote_group_id", self ? Successors::own(group, "id") : rule.field("from_group_id")}}};
}

void rewriteSecurityGroups(Successors &successors)
{
    for (Resource group : successors.ofType("openstack_compute_secgroup_v2")) {
        if (!canSplitOff(group, group.native(blocks("rule"))))
            continue;
        const Expression rules = group.takeNative(blocks("rule"));
        successors.retype(group, "openstack_networking_secgroup_v2");
        splitOff(successors, group, rules, "_rule", "openstack_networking_secgroup_rule_v2",
                 [&](const Expression &rule) { return ruleOf(group, rule); });
    }
}

/// Nova's association named the server; Neutron's needs its port.
Expression portOfServer(Successors &successors, const Resource &beside, const Expression &server,
                        const Expression &address)
{
    Resource &lookup = successors.add(beside, {}, "data.openstack_networking_port_v2",
                                      {{{"device_id", server}, {"fixed_ip", address}}});
    lookup.set(keys::dependsOn, {});
    return Successors::own(lookup, "id");
}

void rewriteFloatingIps(Successors &successors)
{
    const QString association = "openstack_networking_floatingip_associate_v2";
    for (Resource address : successors.ofType("openstack_compute_floatingip_v2"))
        successors.retype(address, "openstack_networking_floatingip_v2");
    for (Resource old : successors.ofType("openstack_compute_floatingip_associate_v2")) {
        const Resource *server = successors.named(old.native("instance_id"), instanceType);
        // On a server with one interface, the fixed address tells nothing more.
        const bool several = !server || server->native(blocks("network")).items().size() > 1;
        const Expression address = several ? old.native("fixed_ip") : Expression();
        old.setNative("port_id",
                      portOfServer(successors, old, old.takeNative("instance_id"), address));
        successors.retype(old, association, {{"wait_until_associated", ""}, {"fixed_ip", ""}});
    }
    for (Resource server : successors.ofType(instanceType)) {
        Expression address = server.takeNative("floating_ip");
        const Expression interfaces = server.native(blocks("network"))
                                          .withChildren([&](const Expression &entry) -> Expression {
                                              Map rest{entry.entries()};
                                              const Expression own = rest.take("floating_ip");
                                              address = own.isNull() ? address : own;
                                              return own.isNull() ? entry : rest;
                                          });
        if (recognition::isBlank(address))
            continue;
        if (!interfaces.isNull())
            server.setNative(blocks("network"), interfaces);
        successors.put(server);
        successors.report(server, "floating_ip", association);
        successors.add(
            server, {}, association,
            {{{"floating_ip", address},
              {"port_id", portOfServer(successors, server, Successors::own(server, "id"), {})}}});
    }
}

void rewriteArguments(Successors &successors)
{
    const auto rename = [&](const QString &type, const QString &old, const QString &now) {
        for (Resource resource : successors.ofType(type)) {
            const Expression value = resource.takeNative(old);
            if (value.isNull())
                continue;
            if (!now.isEmpty())
                resource.setNative(now, value);
            successors.put(resource);
            successors.report(resource, NativeKey(old).word(),
                              now.isEmpty() ? "nothing" : NativeKey(now).word(), false);
        }
    };
    const QString subnet = "openstack_networking_subnet_v2";
    rename(subnet, blocks("allocation_pools"), blocks("allocation_pool"));
    rename(subnet, "allocation_pools", blocks("allocation_pool"));
    rename("openstack_networking_router_v2", "external_gateway", "external_network_id");
    rename("openstack_blockstorage_volume_v3", "multiattach", {});
    rename("openstack_lb_member_v2", "port", "protocol_port");

    const auto split
        = [&](const QString &type, const QString &block, const QString &successor,
              const std::function<Map(const Resource &, const Expression &)> &arguments) {
              for (Resource owner : successors.ofType(type)) {
                  if (owner.native(blocks(block)).isNull()
                      || !canSplitOff(owner, owner.native(blocks(block))))
                      continue;
                  const Expression records = owner.takeNative(blocks(block));
                  successors.put(owner);
                  successors.report(owner, block, successor);
                  splitOff(successors, owner, records, {}, successor,
                           [&](const Expression &record) { return arguments(owner, record); });
              }
          };
    split(subnet, "host_routes", "openstack_networking_subnet_route_v2",
          [](const Resource &owner, const Expression &route) {
              return Map{route.entries()
                         << std::pair(QString("subnet_id"), Successors::own(owner, "id"))};
          });
    split(instanceType, "volume", "openstack_compute_volume_attach_v2",
          [](const Resource &owner, const Expression &volume) {
              return Map{volume.entries()
                         << std::pair(QString("instance_id"), Successors::own(owner, "id"))};
          });
}

/// In the first LBaaS a VIP named its pool, and the pool its monitors.
void rewriteFirstBalancers(Successors &successors)
{
    for (Resource vip : successors.ofType("openstack_lb_vip_v1")) {
        const Resource listener
            = successors.add(vip, {}, "openstack_lb_listener_v2",
                             {{{"loadbalancer_id", Successors::own(vip, "id")},
                               {"protocol", vip.takeNative("protocol")},
                               {"protocol_port", vip.takeNative("port")},
                               {"connection_limit", vip.takeNative("conn_limit")}}});
        if (Resource *pool = successors.named(vip.takeNative("pool_id"), "openstack_lb_pool_v1"))
            pool->setNative("listener_id", Successors::own(listener, "id"));
        if (const Expression address = vip.takeNative("floating_ip"); !address.isNull())
            successors.add(
                vip, {}, "openstack_networking_floatingip_associate_v2",
                {{{"floating_ip", address}, {"port_id", Successors::own(vip, "vip_port_id")}}});
        successors.retype(
            vip, "openstack_lb_loadbalancer_v2",
            {{"subnet_id", "vip_subnet_id"}, {"address", "vip_address"}, {"persistence", ""}});
        successors.redirect(vip.id, {"address"}, Successors::own(vip, "vip_address"));
        successors.redirect(vip.id, {"port_id"}, Successors::own(vip, "vip_port_id"));
    }
    for (Resource pool : successors.ofType("openstack_lb_pool_v1")) {
        for (const Expression &item : pool.takeNative("monitor_ids").items()) {
            if (Resource *monitor = successors.named(item, "openstack_lb_monitor_v1"))
                monitor->setNative("pool_id", Successors::own(pool, "id"));
        }
        successors.retype(pool, "openstack_lb_pool_v2", {{"subnet_id", ""}, {"lb_provider", ""}});
    }
    for (Resource monitor : successors.ofType("openstack_lb_monitor_v1"))
        successors.retype(monitor, "openstack_lb_monitor_v2");
    for (Resource member : successors.ofType("openstack_lb_member_v1"))
        successors.retype(member, "openstack_lb_member_v2", {{"port", "protocol_port"}});
}

} // namespace

void rewriteRetired(Importer &importer, Module &module)
{
    static const QList<std::pair<QString, QString>> storage
        = {{"volume_v1", "volume_v3"},
           {"volume_v2", "volume_v3"},
           {"volume_attach_v2", "volume_attach_v3"},
           {"quotaset_v2", "quotaset_v3"},
           {"snapshot_v2", "snapshot_v3"}};
    Successors successors(importer, module);
    for (const auto &[old, now] : storage) {
        for (const QString prefix : {"openstack_blockstorage_", "data.openstack_blockstorage_"}) {
            for (Resource resource : successors.ofType(prefix + old))
                successors.retype(resource, prefix + now);
        }
    }
    rewriteSecurityGroups(successors);
    rewriteFloatingIps(successors);
    rewriteFirstBalancers(successors);
    rewriteArguments(successors);
}

} // namespace hearth::hcl
