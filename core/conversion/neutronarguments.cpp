#include "core/conversion/neutronarguments.h"

#include "core/catalog/wellknown.h"
#include "core/conversion/passes.h"
#include "core/expression/valuetype.h"
#include "core/model/nativecode.h"
#include "core/recognition/spelling.h"
#include "core/schema/schema.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

using Renamings = QList<PerTarget<QString>>;

/// The records with the other format's keys; null unless they are written out, and have no others.
Expression withOtherKeys(const Expression &records, const Renamings &names, Target from)
{
    List result;
    for (const Expression &record : records.items()) {
        Map rest{record.entries()};
        Map renamed;
        for (const PerTarget<QString> &name : names) {
            if (const Expression value = rest.take(name[from]); !value.isNull())
                renamed.set(name[otherThan(from)], value);
        }
        if (!record.as<Map>() || !rest.entries.isEmpty())
            return {};
        result.items << renamed;
    }
    return records.as<List>() ? result : Expression();
}

/// Takes one entry out of a native map, and the map with its last.
Expression takeEntry(Resource &resource, const QString &map, const QString &key)
{
    Map rest{resource.native(map).entries()};
    const Expression taken = rest.take(key);
    if (!taken.isNull())
        resource.setNative(map, rest);
    return taken;
}

void writeEntry(Resource &resource, const QString &map, const QString &key, const Expression &value)
{
    const Expression others = resource.value(keys::written).field(map);
    Map all{(others.isNull() && resource.native(map).as<Map>() ? resource.takeNative(map) : others)
                .entries()};
    all.set(key, value);
    resource.setWritten(map, all);
}

bool canAddValueSpec(const Resource &resource)
{
    return resource.native("value_specs").isNull() || resource.native("value_specs").as<Map>();
}

/// Heat has such records as an entry of a map, and the provider as blocks. Says whether there were
/// any.
bool translateRecords(Resource &resource, Target from, const QString &map,
                      const PerTarget<QString> &key, const Renamings &names)
{
    const NativeKey block = NativeKey::block(key.hcl);
    const Expression records = withOtherKeys(
        from == Target::Hot ? resource.native(map).field(key.hot) : resource.native(block), names,
        from);
    if (records.isNull() || !canAddValueSpec(resource))
        return false;
    if (from == Target::Hot) {
        takeEntry(resource, map, key.hot);
        resource.setWritten(block, records);
    } else {
        resource.takeNative(block);
        writeEntry(resource, map, key.hot, records);
    }
    return true;
}

/// Options that a condition or a parameter gives become a dynamic block.
void translateComputedDhcpOptions(Resource &port)
{
    const Expression options = takeEntry(port, "value_specs", "extra_dhcp_opts");
    if (isBlank(options))
        return;
    const auto field = [](const QString &name) { return Index{Name{"option"}, Text{name}}; };
    const Map block{{{"name", field("opt_name")},
                     {"value", field("opt_value")},
                     {"ip_version", Call{"try", {field("ip_version"), {}}}}}};
    port.setWritten(NativeKey::block("extra_dhcp_option"),
                    List{{For{{}, "option", options, block, {}}}});
}

bool mayBeListOrMap(const ModuleConversion &job, const Expression &value)
{
    if (const auto *choice = value.as<Conditional>())
        return mayBeListOrMap(job, choice->then) || mayBeListOrMap(job, choice->otherwise);
    const Expression now = job.presentValue(value);
    const ValueType type = job.module.typeOf(value);
    return now.as<List>() || now.as<Map>() || type == ValueType::List || type == ValueType::Map;
}

/// The provider's `value_specs` holds only text.
void refuseListsInValueSpecs(ModuleConversion &job, Resource &resource)
{
    const Expression given = resource.native("value_specs");
    const auto *choice = given.as<Conditional>();
    for (const Expression &map : choice ? QList{choice->then, choice->otherwise} : QList{given}) {
        for (const auto &[name, value] : (map.as<Map>() ? map : job.presentValue(map)).entries()) {
            if (mayBeListOrMap(job, value)) {
                resource.takeNative("value_specs");
                job.refuse({resource.id, PropertyKey("value_specs")},
                           Tr::tr("a list or a map in value_specs, as “%1” is").arg(name),
                           Tr::tr("OpenTofu's provider accepts only text there. Set it by hand "
                                  "after deploying."));
            }
        }
    }
}

void translateBinding(Resource &port, Target from)
{
    const QString type = "binding:vnic_type";
    const NativeKey block = NativeKey::block("binding");
    if (from == Target::Hot && !isBlank(port.native(type)) && port.native(type) != Text{"normal"})
        return port.setWritten(block, List{{Map{{{"vnic_type", port.takeNative(type)}}}}});
    const Expression binding = withOtherKeys(
        port.native(block), {{type, "vnic_type"}, {"binding:host_id", "host_id"}}, Target::Hcl);
    if (binding.isNull() || !canAddValueSpec(port))
        return;
    port.takeNative(block);
    for (const auto &[name, value] : binding.items().value(0).entries()) {
        if (name == type)
            port.setWritten(name, value);
        else
            writeEntry(port, "value_specs", name, value);
    }
}

/// Heat needs a subnet, and Octavia would take the only one that the network has.
void chooseSubnetOfBalancer(const ModuleConversion &job, Resource &balancer)
{
    const ElementId network = balancer.native("vip_network_id").target();
    QList<const Resource *> subnets = job.module.resourcesOf(kinds::subnet);
    subnets.removeIf(
        [&](const Resource *subnet) { return subnet->link(keys::network) != network; });
    const Resource *own = job.module.resources.find(network);
    if (!balancer.has(keys::subnet) && own && !own->isExisting() && subnets.size() == 1
        && !subnets[0]->has(keys::count) && !subnets[0]->has(keys::condition))
        balancer.set(keys::subnet, Reference{subnets[0]->id});
    if (balancer.has(keys::subnet))
        balancer.takeNative("vip_network_id");
}

} // namespace

void translateNeutronArguments(ModuleConversion &job, Resource &resource)
{
    if (resource.kind == kinds::port) {
        translateRecords(
            resource, job.from, "value_specs", {"extra_dhcp_opts", "extra_dhcp_option"},
            {{"opt_name", "name"}, {"opt_value", "value"}, {"ip_version", "ip_version"}});
        if (job.from == Target::Hot
            && !resource.native("value_specs").field("extra_dhcp_opts").isConstant())
            translateComputedDhcpOptions(resource);
        translateBinding(resource, job.from);
    } else if (resource.kind == kinds::router && resource.has(keys::externalNetwork)) {
        const Expression addresses
            = resource.native("external_gateway_info").field("external_fixed_ips");
        for (const Expression &address : addresses.items())
            refuseIfName(job, {resource.id, PropertyKey("external_gateway_info")},
                         address.field("subnet"));
        translateRecords(resource, job.from, "external_gateway_info",
                         {"external_fixed_ips", "external_fixed_ip"},
                         {{"subnet", "subnet_id"}, {"ip_address", "ip_address"}});
    } else if (resource.kind == kinds::securityGroupRule && job.from == Target::Hot) {
        // Only this way round: a rule inside one of Heat's groups has no description.
        if (const Expression text = resource.takeNative("description"); !text.isNull())
            resource.setWritten("description", text);
    } else if (resource.kind == kinds::loadBalancer) {
        chooseSubnetOfBalancer(job, resource);
    }
    if (const PropertyKey hints("zone_hints");
        job.from == Target::Hot && resource.type().property(hints) && !resource.has(hints))
        resource.set(hints, takeEntry(resource, "value_specs", "availability_zone_hints"));
    if (job.from == Target::Hot)
        refuseListsInValueSpecs(job, resource);
    // Heat bans tenant_id from value_specs, and takes its newer name.
    const schema::ResourceType *inHeat = schema::find(resource.type().spelling.hot.type);
    if (job.from == Target::Hcl && inHeat && !inHeat->arguments.field("tenant_id")
        && inHeat->arguments.field("value_specs") && !isBlank(resource.native("tenant_id"))
        && canAddValueSpec(resource))
        writeEntry(resource, "value_specs", "project_id", resource.takeNative("tenant_id"));
}

} // namespace hearth::conversion
