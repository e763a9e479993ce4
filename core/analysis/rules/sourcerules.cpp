// Rules for mistakes that are specific to one format, in imported sources.

#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/recognition/spelling.h"

#include <QUuid>
#include <span>

namespace hearth::rules {
namespace {

using namespace expr;

/// Whether the source gives the server a port that exists apart from it.
bool standsApart(const Resource *port)
{
    return !port->hasForm(Provenance::Form::Inline) || !port->native("port").isNull()
        || !recognition::isAsSpelled(*port);
}

Design withGroupsOnPorts(Design view, const ElementId &id)
{
    const Resource server = view.resources.at(id);
    for (const ElementId &port : server.links(keys::ports)) {
        for (const Expression &group : server.value(keys::securityGroups).items())
            view.resources.edit(port).include(keys::securityGroups,
                                              group.subject()
                                                      && view.resources.contains(group.subject())
                                                  ? Reference{group.subject()}
                                                  : group);
    }
    view.resources.edit(id).set(keys::securityGroups, {});
    view.resources.edit(id).source->spellings.take(keys::securityGroups);
    return view;
}

/// Whether the references that the source writes make one object wait for another.
bool waitsAsWritten(const Deployment &deployment, const Resource &object, const Resource &other)
{
    QList<ElementId> pending = {object.id};
    QSet<ElementId> seen;
    while (!pending.isEmpty()) {
        const Resource *next = deployment.unrolled().resources.find(pending.takeLast());
        if (next && next->id == other.id)
            return true;
        if (!next || seen.contains(next->id))
            continue;
        seen.insert(next->id);
        const Resource *drawn = deployment.drawnAs(*next);
        for (const auto &[key, value] : next->properties) {
            const bool unwritten = drawn && drawn->source && drawn->source->implies(key);
            pending += unwritten ? QList<ElementId>() : value.references();
        }
        // The network is then given, and the subnet only follows from it.
        if (drawn && drawn->source && drawn->source->implies(keys::subnet)) {
            const Resource *subnet = deployment.unrolled().linked(*next, keys::subnet);
            if (subnet)
                pending.append(drawn->value(keys::network).subject() == subnet->drawn()
                                   ? subnet->id
                                   : subnet->link(keys::network));
        }
        // A port that Nova makes is known only once its server is.
        if (drawn && drawn->kind == kinds::port && !standsApart(drawn))
            pending.append(deployment.ownerOf(next->id));
    }
    return false;
}

void requireWait(const Deployment &deployment, const Resource &object,
                 const QList<const Resource *> &oneOf, const QString &reason, Diagnostics &out)
{
    const auto isAwaited = [&](const Resource *other) {
        return !deployment.importedAs(*other, Target::Hcl) || other->isExisting()
            || waitsAsWritten(deployment, object, *other);
    };
    if (oneOf.isEmpty() || std::ranges::any_of(oneOf, isAwaited))
        return;
    const Resource *drawn = deployment.drawnAs(object);
    const Resource *host = deployment.linked(object, keys::floatingIp);
    const Resource &waiter = host && drawn->hasForm(Provenance::Form::Inline) ? *host : object;
    const Resource &other = *oneOf.first();
    const auto wait = [id = waiter.drawn(), awaited = other.drawn()](Design view) {
        view.resources.edit(id).include(keys::dependsOn, Reference{awaited});
        return view;
    };
    out.append(
        {.severity = Severity::Warning,
         .code = "missing-dependency",
         .subject = {waiter.id},
         .summary = Tr::tr("%1 %2 may be created before %3 %4")
                        .arg(waiter.type().title, waiter.name, other.type().noun(), other.name),
         .remedy = Tr::tr("%1. Add depends_on.").arg(reason),
         .fix = fixes::edit(deployment, Tr::tr("Wait for %1").arg(other.name), {&waiter, &other},
                            wait)});
}

void checkKindsOfLinks(const Deployment &deployment, Diagnostics &out)
{
    // Any network may be an external one, and HCL's id of a router interface is its port's.
    static const QList<QList<KindId>> alike
        = {{kinds::network, kinds::providerNetwork, kinds::externalNetwork},
           {kinds::port, kinds::routerInterface}};
    const auto mayStandFor = [](const Resource &given, const KindId &wanted) {
        return given.isNative() || given.type().attributes.contains("value")
            || std::ranges::any_of(alike, [&](const QList<KindId> &kinds) {
                   return kinds.contains(given.kind) && kinds.contains(wanted);
               });
    };
    for (const Resource &object : deployment.drawn().importedFrom()
             ? deployment.unrolled().resources
             : ElementList<Resource>()) {
        for (const Property &property : object.type().properties) {
            for (const ElementId &id :
                 property.isLink() ? object.links(property.key) : QList<ElementId>()) {
                const Resource *given = deployment.unrolled().resources.find(id);
                // A network of the design is external only if its source says so, beyond the
                // catalog.
                const bool internal = given && property.link == kinds::externalNetwork
                    && given->kind == kinds::network && !given->isExisting()
                    && !given->has(keys::written) && !given->has(keys::native);
                if (!given || given->type().fits(property)
                    || (mayStandFor(*given, property.link) && !internal))
                    continue;
                const QString wanted = catalog::kind(property.link).noun();
                out.append(
                    {.code = "wrong-kind",
                     .subject = {object.id, property.key},
                     .summary
                     = Tr::tr("%1: %2 refers to the %3 %4, but needs a resource of the kind “%5”")
                           .arg(object.name, property.label, given->type().noun(), given->name,
                                wanted),
                     .remedy = Tr::tr("Choose the %1 that you mean.").arg(wanted)});
            }
        }
    }
}

void checkHandlesOfLinks(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource &object : deployment.design().resources) {
        const Resource *source = deployment.target() == Target::Hcl
            ? deployment.importedAs(object, Target::Hcl)
            : nullptr;
        for (const Property &property :
             source ? std::span(source->type().properties) : std::span<const Property>()) {
            const Provenance::Spelling spelling
                = source->source->spellings.value(property.key, {property.mapping.hcl.path});
            const bool wantsId = spelling.path.endsWith("_id") || spelling.path.endsWith("_ids");
            const auto isName = [&](const Expression &item) {
                const Resource *named
                    = deployment.drawnModuleOf(source->id).resources.find(item.subject());
                return named && named->type().fits(property) && !named->isStandIn()
                    && (item.as<Attribute>() ? item.as<Attribute>()->name : spelling.attribute)
                    == "name";
            };
            const bool idForAddress
                = property.key == keys::floatingIp && spelling.attribute == "id";
            if (!property.isLink()
                || !(idForAddress
                     || (wantsId
                         && std::ranges::any_of(source->value(property.key).items(), isName))))
                continue;
            out.append(
                {.code = "wrong-kind",
                 .subject = {object.id, property.key},
                 .summary = (idForAddress ? Tr::tr("%1: %2 needs an address, but is given an id")
                                          : Tr::tr("%1: %2 needs an id, but is given a name"))
                                .arg(object.name, spelling.path),
                 .remedy = idForAddress ? Tr::tr("Use the attribute .address instead.")
                                        : Tr::tr("OpenTofu's provider does not look up names here. "
                                                 "Use the attribute .id instead.")});
        }
    }
}

void checkGroupsOfServers(const Deployment &deployment, Diagnostics &out)
{
    const bool hot = deployment.target() == Target::Hot;
    for (const Resource *server : deployment.objects(kinds::server)) {
        const Resource *source = deployment.importedAs(*server, deployment.target());
        if (!source || !source->has(keys::securityGroups)
            || !source->source->spellings.contains(keys::securityGroups))
            continue;
        const Module &module = deployment.drawnModuleOf(source->id);
        const QList<const Resource *> ports = module.allLinked(*source, keys::ports);
        const auto isId = [&](const Expression &group) {
            const Resource *existing = module.resources.find(group.target());
            return (group.as<Attribute>() && group.as<Attribute>()->name == "id")
                || !QUuid::fromString(
                        literalOf<QString>(existing ? existing->value(keys::existingId) : group)
                            .value_or(""))
                        .isNull();
        };
        const QList<Expression> groups = source->value(keys::securityGroups).items();
        if (std::ranges::any_of(ports, standsApart)) {
            const bool movable = std::ranges::none_of(
                ports, [](const Resource *port) { return !port->native("port").isNull(); });
            out.append({.severity = hot ? Severity::Error : Severity::Warning,
                        .code = "groups-beside-port",
                        .subject = {server->id, keys::securityGroups},
                        .summary = Tr::tr("Server %1 sets security groups, but uses a port that is "
                                          "a separate resource")
                                       .arg(server->name),
                        .remedy = hot ? Tr::tr("Heat refuses that combination. Set the security "
                                               "groups on the port instead.")
                                      : Tr::tr("Nova does not apply them to such a port. Set the "
                                               "security groups on the port instead."),
                        .fix = fixes::edit(
                            deployment, movable ? Tr::tr("Move the groups to the port") : QString(),
                            {server}, [id = source->id](const Design &view) {
                                return withGroupsOnPorts(view, id);
                            })});
        } else if (!hot && std::ranges::any_of(groups, isId)) {
            const auto byName = [](const Expression &group) {
                return group.as<Attribute>() ? Reference{group.subject()} : group;
            };
            const auto isNameable = [&](const Expression &group) {
                const Resource *named = module.resources.find(group.subject());
                return !isId(group)
                    || (group.as<Attribute>() && named && named->kind == kinds::securityGroup);
            };
            out.append(
                {.severity = Severity::Warning,
                 .code = "group-id-on-server",
                 .subject = {server->id, keys::securityGroups},
                 .summary = Tr::tr("Server %1 refers to a security group by its id, so every plan "
                                   "will show a change")
                                .arg(server->name),
                 .remedy
                 = Tr::tr("Use the group's name, which is what OpenTofu's provider reads back."),
                 .fix = fixes::edit(
                     deployment,
                     std::ranges::all_of(groups, isNameable) ? Tr::tr("Refer to the groups by name")
                                                             : QString(),
                     {server}, [id = source->id, byName](Design view) {
                         Resource &edited = view.resources.edit(id);
                         edited.set(keys::securityGroups,
                                    edited.value(keys::securityGroups).withChildren(byName));
                         return view;
                     })});
        }
    }
}

void checkUserDataFormats(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *server : deployment.objects(kinds::server)) {
        const Resource *source = deployment.importedAs(*server, Target::Hot);
        const Expression data = server->value(keys::userData);
        const Expression format = source ? source->native("user_data_format") : Text{};
        if (deployment.target() != Target::Hot
            || (!format.isNull() && format != Text{"HEAT_CFNTOOLS"})
            || !literalOf<QString>(data.parts().first()).value_or("").startsWith("#cloud-config"))
            continue;
        out.append({.severity = Severity::Warning,
                    .code = "cloud-config-wrapped",
                    .subject = {server->id, keys::userData},
                    .summary = Tr::tr("cloud-init will ignore the #cloud-config of server %1, "
                                      "because Heat wraps it in its own format")
                                   .arg(server->name),
                    .remedy = Tr::tr("Set user_data_format to RAW. If the server is already "
                                     "deployed, this replaces it."),
                    .fix = fixes::edit(deployment, Tr::tr("Set user_data_format to RAW"), {server},
                                       [id = source->id](Design view) {
                                           view.resources.edit(id).setNative("user_data_format",
                                                                             Text{"RAW"});
                                           return view;
                                       })});
    }
}

void checkPortsWithoutAddress(const Deployment &deployment, Diagnostics &out)
{
    for (const Resource *port : deployment.objects(kinds::port)) {
        const Resource *drawn = deployment.drawnAs(*port);
        if (!drawn || !deployment.ownerOf(port->id)
            || (drawn->native("no_fixed_ip") != Boolean{true}
                && drawn->native("no_fixed_ips") != Boolean{true}))
            continue;
        out.append({.severity = Severity::Warning,
                    .code = "port-without-address",
                    .subject = {port->id},
                    .summary = Tr::tr("%1 uses port %2, which has no IP address")
                                   .arg(deployment.userOf(*port).name, port->name),
                    .remedy = Tr::tr(
                        "Nova refuses that before the Yoga release. Give the port a subnet.")});
    }
}

void checkMissingDependencies(const Deployment &deployment, Diagnostics &out)
{
    if (deployment.target() != Target::Hcl || deployment.drawn().importedFrom() != Target::Hcl)
        return;
    for (const Resource *port : deployment.objects(kinds::port)) {
        const Resource *source = deployment.importedAs(*port, Target::Hcl);
        const Resource *network = deployment.linked(*port, keys::network);
        if (source && network && !port->has(keys::native)
            && source->native("no_fixed_ip") != Boolean{true})
            requireWait(deployment, standsApart(source) ? *port : deployment.userOf(*port),
                        deployment.plan().subnetsOf(*network),
                        Tr::tr("It needs the subnet to get an address"), out);
    }
    for (const Resource *association : deployment.objects(kinds::floatingIpAssociation)) {
        const Resource *port = deployment.linked(*association, keys::port);
        QList<const Resource *> interfaces;
        for (const AddressAssignment &assignment :
             port ? deployment.plan().assignmentsOf(*port) : QList<AddressAssignment>()) {
            for (const AddressAssignment &router : deployment.plan().routersOn(*assignment.subnet))
                interfaces.append(router.holder);
        }
        if (deployment.importedAs(*association, Target::Hcl))
            requireWait(deployment, *association, interfaces,
                        Tr::tr("A floating IP needs that route to reach its port"), out);
    }
}

} // namespace

RuleSet sourcerules()
{
    RuleSet set;
    set.ofDeployment = {checkKindsOfLinks,    checkHandlesOfLinks,      checkGroupsOfServers,
                        checkUserDataFormats, checkPortsWithoutAddress, checkMissingDependencies};
    set.codes << Code{
        .name = "port-without-address",
        .topic = "Wiring and routing",
        .meaning = "A server is on a port that asks for no address, which older clouds refuse.",
        .warns = true};
    set.codes << Code{
        .name = "groups-beside-port",
        .topic = "Security",
        .meaning = "An imported server sets security groups, but uses a port that is a separate "
                   "resource. Heat refuses that, and with OpenTofu the groups are ignored.",
        .fix = "Moves the groups to the ports.",
        .fails = true,
        .warns = true,
        .ofCloud = true};
    set.codes << Code{.name = "group-id-on-server",
                      .topic = "Security",
                      .meaning = "A server refers to a security group by its id. OpenTofu's "
                                 "provider reads names back, so every plan shows a change.",
                      .fix = "Refers to the groups by name.",
                      .warns = true};
    set.codes << Code{.name = "cloud-config-wrapped",
                      .topic = "Servers and volumes",
                      .meaning = "Heat wraps user data in its own format by default, and "
                                 "cloud-init then ignores a #cloud-config.",
                      .fix = "Sets the format to RAW.",
                      .warns = true};
    return set;
}

} // namespace hearth::rules
