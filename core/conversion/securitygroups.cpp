// What the two tools do differently with security groups.

#include "core/conversion/passes.h"
#include "core/model/scopes.h"
#include "core/model/securityrule.h"
#include "core/model/topology.h"
#include "core/recognition/propertymapper.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Neutron allows all egress from a new group. In Heat only inline rules end that, and in the
/// provider only `delete_default_rules`. In Hearth, any outbound rule does.
void keepDefaultEgress(ModuleConversion &job)
{
    const Topology drawn(job.module);
    const Scopes scopes(drawn);
    for (const Resource *group : drawn.design().resourcesOf(kinds::securityGroup)) {
        QList<const Resource *> outbound = drawn.rulesOf(group->id);
        outbound.removeIf([](const Resource *rule) { return !isEgress(*rule); });
        const auto endsDefault = [](const Resource *rule) {
            return !rule->source || rule->hasForm(Provenance::Form::Inline);
        };
        const bool ended = std::ranges::any_of(outbound, endsDefault)
            || literalOf<QString>(
                   job.decided({group->id, PropertyKey("delete_default_rules")},
                               Call{"tostring", {group->native("delete_default_rules")}}))
                == "true";
        // With all its outbound rules switched off, a group of Hearth's lets everything out.
        const auto conditionOf = [&](const Resource *rule) {
            return allOf(without(scopes.termsOf(rule->id), scopes.termsOf(group->id)));
        };
        if (group->source && ended
            && std::ranges::none_of(outbound, &Expression::isNull, conditionOf)) {
            outbound.removeIf([&](const Resource *rule) {
                return job.decided({rule->id, keys::condition}, conditionOf(rule)) != Boolean{true};
            });
        }
        if (!group->source || group->isExisting() || ended == !outbound.isEmpty())
            continue;
        if (ended) {
            job.refuse({group->id, PropertyKey("delete_default_rules")},
                       Tr::tr("a group that lets nothing out"),
                       Tr::tr("Give it an outbound rule."));
            continue;
        }
        for (const QString version : {"IPv4", "IPv6"}) {
            const auto allowsAll = [&](const Resource *rule) {
                return rule->value(keys::ethertype) == Text{version} && !rule->has(keys::protocol)
                    && !rule->has(keys::remoteGroup)
                    && (!rule->has(keys::remoteCidr)
                        || rule->known<QString>(keys::remoteCidr).value_or("").endsWith("/0"));
            };
            if (std::ranges::any_of(outbound, allowsAll))
                continue;
            job.module.resources.put(
                {.id = ElementId(group->id.toString() + ":default" + version),
                 .kind = kinds::securityGroupRule,
                 .name = freeName(job.module, kinds::securityGroupRule,
                                  group->name + "_egress_" + version.toLower()),
                 .properties = {{keys::group, Reference{group->id}},
                                {keys::direction, Text{"egress"}},
                                {keys::ethertype, Text{version}}},
                 .origin = group->drawn()});
        }
    }
}

/// The provider leaves a port, an ICMP type or an ICMP code of 0 out, so there it means “any”.
void dropZeroPorts(ModuleConversion &job)
{
    for (Resource rule : ElementList<Resource>(job.module.resources)) {
        if (rule.kind != kinds::securityGroupRule || !rule.isFrom(Target::Hcl))
            continue;
        for (const PropertyKey &key : {keys::portMin, keys::portMax}) {
            const Expression value = rule.value(key);
            if (job.presentValue(Call{"tonumber", {value}}) == Number{0}) {
                job.fix({rule.id, key}, job.knownBehind(value));
                rule.set(key, {});
            } else if (const Parameter *given = job.module.parameters.find(value.target());
                       given && given->type == ParameterType::Number && !given->constraints.least) {
                job.module.parameters.edit(given->id).constraints.least = 1;
            }
        }
        job.module.resources.put(rule);
    }
}

/// The provider takes a port's groups as a set, and Neutron refuses Heat's list if one comes twice.
void dropRepeatedGroups(ModuleConversion &job)
{
    const Module drawn = job.module;
    for (const Resource *port : drawn.resourcesOf(kinds::port)) {
        List kept;
        QList<Expression> handles;
        QList<Expression> values;
        for (const Expression &item : port->value(keys::securityGroups).items()) {
            const Resource *group = drawn.resources.find(item.target());
            const Expression handle = !group || !group->isExisting() ? item : group->lookupValue();
            const Expression value = handle.isNull() ? item : job.presentValue(handle);
            if (const qsizetype earlier = values.indexOf(value); earlier < 0) {
                kept.items << item;
                handles << handle;
                values << value;
            } else if (handle != handles[earlier]) {
                job.fix({port->id, keys::securityGroups},
                        job.knownBehind(List{{handle, handles[earlier]}}));
            }
        }
        if (kept.items.size() < port->value(keys::securityGroups).items().size())
            job.module.resources.edit(port->id).set(keys::securityGroups, kept);
    }
}

/// HCL's ports take only ids.
Expression idsOfGroups(ModuleConversion &job, const Parameter &names)
{
    Resource lookup{.id = ElementId(names.id.toString() + ":groups"),
                    .kind = kinds::native,
                    .name = names.name,
                    .properties = {{keys::each, Call{"toset", {Reference{names.id}}}}},
                    .source = Provenance{.format = Target::Hcl,
                                         .name = names.name,
                                         .type = "data.openstack_networking_secgroup_v2",
                                         .file = "data.tf",
                                         .spellings = {{keys::count, {"count"}}}}};
    lookup.setNative("name", Member{Member::Part::Key});
    job.module.resources.put(lookup);
    return For{{}, "found", native::wholeOf(lookup.id), Attribute{Name{"found"}, "id"}, {}};
}

/// A conversion declares every port, and a server's groups count only on those that Nova makes.
void handListsToPorts(ModuleConversion &job)
{
    const QString ofPort
        = catalog::kind(kinds::port).property(keys::securityGroups)->mapping[job.from].path;
    const Module drawn = job.module;
    for (const Resource *server : drawn.resourcesOf(kinds::server)) {
        for (const Resource *port : drawn.allLinked(*server, keys::ports)) {
            if (!port->hasForm(Provenance::Form::Inline)
                || !drawn.parameters.contains(server->native("security_groups").target()))
                continue;
            job.module.resources.edit(port->id).setNative(ofPort,
                                                          server->native("security_groups"));
            job.module.resources.edit(server->id).takeNative("security_groups");
        }
    }
    for (Resource port : ElementList<Resource>(job.module.resources)) {
        const Parameter *list = drawn.parameters.find(port.native(ofPort).target());
        if (port.kind != kinds::port || !list)
            continue;
        // With an empty list, Heat's port has no group, and the provider's has the default one.
        if (job.to() == Target::Hot) {
            if (Constraints &constraints = job.module.parameters.edit(list->id).constraints;
                !constraints.least && list->type == ParameterType::List)
                constraints.least = 1;
            continue;
        }
        if (!port.hasForm(Provenance::Form::Inline))
            port.set(keys::noSecurityGroups,
                     Call{"==", {Call{"length", {Reference{list->id}}}, Number{0}}});
        const Expression given = port.takeNative(ofPort);
        const bool ids = list->name.endsWith("ids") || isAnId(job, given);
        port.set(keys::written,
                 Map{{{"security_group_ids", ids ? given : idsOfGroups(job, *list)}}});
        job.module.resources.put(port);
    }
}

} // namespace

void handGroupsToOwnPorts(Module &module, const ElementId &server)
{
    const Resource drawn = module.resources.at(server);
    if (!drawn.source || !drawn.source->spellings.contains(keys::securityGroups)
        || !drawn.has(keys::ports))
        return;
    for (const ElementId &id : drawn.links(keys::ports)) {
        for (const Expression &group : module.resources.at(id).hasForm(Provenance::Form::Inline)
                 ? drawn.value(keys::securityGroups).items()
                 : QList<Expression>())
            module.resources.edit(id).include(keys::securityGroups, group);
    }
    module.resources.edit(server).set(keys::securityGroups, {});
}

void translateSecurityGroups(InlinedModule &job)
{
    const Module drawn = job.module;
    for (const Resource *server : drawn.resourcesOf(kinds::server)) {
        if (std::ranges::any_of(drawn.allLinked(*server, keys::ports), [](const Resource *port) {
                return port->source && !port->hasForm(Provenance::Form::Inline);
            }))
            handGroupsToOwnPorts(job.module, server->id);
    }
    if (job.from == Target::Hcl)
        dropRepeatedGroups(job);
    dropZeroPorts(job);
    keepDefaultEgress(job);
    handListsToPorts(job);
}

} // namespace hearth::conversion
