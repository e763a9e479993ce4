// What the OpenStack provider takes from a source, and then fails on or never finishes.

#include "core/analysis/ruleset.h"
#include "core/edits/fixes.h"
#include "core/recognition/spelling.h"

namespace hearth::rules {
namespace {

/// All that the resource's references lead to.
QSet<ElementId> allBefore(const Design &design, const Resource &resource)
{
    QSet<ElementId> seen;
    for (QList<ElementId> pending = resource.references(); !pending.isEmpty();) {
        const Resource *next = design.resources.find(pending.takeLast());
        if (next && !seen.contains(next->id)) {
            seen.insert(next->id);
            pending += next->references();
        }
    }
    return seen;
}

bool bootsFromVolume(const Resource &server)
{
    return server.has(keys::bootVolume)
        || std::ranges::any_of(server.native(NativeKey::block("block_device")).items(),
                               [](const Expression &disk) {
                                   return disk.field("boot_index") == expr::Number{0}
                                   && disk.field("destination_type") == expr::Text{"volume"};
                               });
}

void checkRouteOrder(const Design &design, Diagnostics &out)
{
    static const QStringList types
        = {"openstack_networking_router_route_v2", "openstack_networking_router_routes_v2"};
    for (const Resource *route : design.resourcesOf(kinds::native)) {
        const ElementId router = route->isNative() && types.contains(route->source->type)
            ? route->native("router_id").subject()
            : ElementId();
        const auto hop = literalOf<IpAddress>(route->native("next_hop"));
        QList<const Resource *> interfaces
            = router ? design.resourcesOf(kinds::routerInterface) : QList<const Resource *>();
        interfaces.removeIf([&](const Resource *interface) {
            const Resource *subnet = design.linked(*interface, keys::subnet);
            const auto range = subnet ? subnet->known<Cidr>(keys::cidr) : std::nullopt;
            return interface->link(keys::router) != router
                || (hop && range && !range->contains(*hop));
        });
        const QSet<ElementId> before
            = interfaces.isEmpty() ? QSet<ElementId>() : allBefore(design, *route);
        if (interfaces.isEmpty() || std::ranges::any_of(interfaces, [&](const Resource *each) {
                return before.contains(each->id);
            }))
            continue;
        const Resource &interface = *interfaces.first();
        out.append({.severity = Severity::Warning,
                    .code = "missing-dependency",
                    .subject = {route->id},
                    .summary = Tr::tr("Route %1 may be created before router interface %2")
                                   .arg(route->name, interface.name),
                    .remedy = Tr::tr("Neutron then refuses its next hop. Add depends_on, so that "
                                     "OpenTofu waits for the interface."),
                    .fix = fixes::inModule(Tr::tr("Wait for %1").arg(interface.name),
                                           {route->id, interface.id},
                                           [id = route->id, awaited = interface.id](Design view) {
                                               view.resources.edit(id).include(
                                                   keys::dependsOn, expr::Reference{awaited});
                                               return view;
                                           })});
    }
}

void checkFixedAddresses(const Design &design, Diagnostics &out)
{
    for (const Resource *address : design.resourcesOf(kinds::floatingIp)) {
        const Expression fixed = address->native("fixed_ip");
        const bool isGiven = design.resources.contains(fixed.subjectOrItsRepeat())
            ? fixed.as<expr::Attribute>() != nullptr
            : literalOf<IpAddress>(fixed).has_value();
        if (address->isFrom(Target::Hcl) && isGiven) {
            out.append(
                {.code = "missing-value",
                 .subject = {address->id, PropertyKey("fixed_ip")},
                 .summary
                 = Tr::tr("Floating IP %1 sets fixed_ip, but not port_id").arg(address->name),
                 .remedy = Tr::tr("Set port_id too. Neutron cannot find a port by its address.")});
        }
    }
}

void checkLastingChanges(const Deployment &deployment, Diagnostics &out)
{
    if (deployment.target() != Target::Hcl || !deployment.drawn().importedFrom())
        return;
    for (const Resource *rule : deployment.objects(kinds::securityGroupRule)) {
        const Resource *given = deployment.unrolled().resources.find(rule->id);
        if (given && deployment.importedAs(*rule, Target::Hcl)
            && given->known<int>(keys::portMin) == 1 && given->known<int>(keys::portMax) == 65535) {
            out.append({.severity = Severity::Warning,
                        .code = "lasting-change",
                        .subject = {rule->id, keys::portMin},
                        .summary = Tr::tr("Every plan will replace rule %1, because Neutron stores "
                                          "the ports 1 to 65535 as “no ports”")
                                       .arg(rule->name),
                        .remedy = Tr::tr("Remove port_range_min and port_range_max. The rule then "
                                         "still allows all ports."),
                        .fix = fixes::clear(deployment, Tr::tr("Leave the ports out"), *rule,
                                            {keys::portMin, keys::portMax})});
        }
    }
    for (const Resource *server : deployment.objects(kinds::server)) {
        const Resource *source = deployment.importedAs(*server, Target::Hcl);
        if (!source || !bootsFromVolume(*source) || !source->has(keys::image)
            || source->value(keys::image).as<expr::Conditional>()
            || !source->native(NativeKey::block("lifecycle")).isNull())
            continue;
        out.append(
            {.severity = Severity::Warning,
             .code = "lasting-change",
             .subject = {server->id, keys::image},
             .summary = Tr::tr("Every apply will rebuild server %1, because it names an image but "
                               "boots from a volume")
                            .arg(server->name),
             .remedy
             = Tr::tr("Remove the image from the server. Its block_device already names one."),
             .fix = fixes::clear(deployment, Tr::tr("Remove the image"), *server, {keys::image})});
    }
}

} // namespace

RuleSet providerrules()
{
    RuleSet set;
    set.ofModule = {checkRouteOrder, checkFixedAddresses};
    set.ofDeployment = {checkLastingChanges};
    set.codes << Code{
        .name = "lasting-change",
        .topic = "Values and references",
        .meaning
        = "The cloud stores a value of imported HCL in another form, so every plan shows a change.",
        .fix = "Leaves the value out.",
        .warns = true};
    return set;
}

} // namespace hearth::rules
