#include "core/catalog/wellknown.h"
#include "core/deployment/dependencysearch.h"
#include "core/deployment/objectaddress.h"
#include "core/deployment/passes.h"
#include "core/deployment/unrolling.h"
#include "core/model/topology.h"
#include "core/text/tr.h"

#include <QSet>

namespace hearth::passes {
namespace {

/// OpenTofu flattens modules, so a reference into or out of one orders only the resources at its
/// two ends. Heat orders the whole nested stack.
bool referenceOrdersWhole(const Lowered &lowered, const ElementId &from, const ElementId &to)
{
    const ElementList<Resource> &resources = lowered.design.resources;
    return lowered.target == Target::Hot
        || (!resources.at(from).module && !resources.at(to).module);
}

/// Cached, since every reference needs a reason.
QString reasonOfReferenceIn(const PropertyKey &key)
{
    thread_local QHash<PropertyKey, QString> reasons;
    QString &reason = reasons[key];
    if (reason.isEmpty())
        reason = key == keys::dependsOn ? Tr::tr("it is listed in “Waits for” (depends_on)")
                                        : Tr::tr("its “%1” refers to it").arg(key.toString());
    return reason;
}

class Deriver
{
public:
    explicit Deriver(Lowered &lowered)
        : m_lowered(lowered)
        , m_topology(lowered.design)
    {
    }

    void run(const DependencyGraph &acrossModules)
    {
        for (const Resource *subnet : m_design.resourcesOf(kinds::subnet)) {
            orderPorts(*subnet);
            awaitAutomaticAddresses(*subnet);
        }
        for (const Resource *port : m_design.resourcesOf(kinds::port)) {
            if (!port->has(keys::subnet))
                wait(*port, m_topology.subnetsOf(*port),
                     Tr::tr("a port needs a subnet for its address"), Heat::Knows);
        }
        for (const Resource *server : m_design.resourcesOf(kinds::server)) {
            prepareFirstBoot(*server);
            orderAttachments(*server);
        }
        for (const Resource *association : m_design.resourcesOf(kinds::floatingIpAssociation)
                 + m_design.resourcesOf(kinds::portForwarding))
            awaitRoute(*association);
        for (const Resource &resource : m_design.resources) {
            if (resource.kind == kinds::route || resource.kind == kinds::routeSet) {
                wait(resource, interfacesOfRouter(resource.link(keys::router)),
                     Tr::tr("a route's next hop must be on one of the router's subnets"),
                     Heat::Knows);
            } else if (resource.kind == kinds::routeOrder) {
                orderRoutes(resource);
            } else if (resource.kind == kinds::vpnService) {
                wait(resource, interfacesOf(resource.link(keys::subnet)),
                     Tr::tr("its router must be attached to its subnet first"));
            } else if (resource.kind == kinds::loadBalancer) {
                wait(resource, interfacesOf(resource.link(keys::subnet)),
                     Tr::tr("its traffic needs a route"));
            }
            for (const Dependency &edge : acrossModules.of(resource.id)) {
                if (const Resource *other = m_design.resources.find(edge.on))
                    wait(resource, {other}, edge.reason);
            }
        }
    }

private:
    enum class Heat { DoesNotKnow, Knows };

    /// Adds nothing that is implied already, or that would close a cycle.
    void wait(const Resource &resource, QList<const Resource *> others, const QString &reason,
              Heat heat = Heat::DoesNotKnow)
    {
        const auto edgeTo = [&](const Resource *other) {
            return Dependency{other->id, reason, true, false, heat == Heat::Knows};
        };
        const auto asImported = [this, &resource](const Resource *other) {
            return resource.isFrom(m_lowered.target) && other->isFrom(m_lowered.target);
        };
        for (const Resource *other : std::as_const(others)) {
            if (asImported(other) && heat == Heat::Knows && m_lowered.target == Target::Hot)
                m_lowered.unwritten.add(resource.id, edgeTo(other));
        }
        others.removeIf(asImported);
        if (others.isEmpty() || resource.isExisting())
            return;

        const QSet<ElementId> implied = m_search.awaitedBy(resource.id, others);
        others.removeIf([&](const Resource *other) { return implied.contains(other->id); });
        QSet<ElementId> ids;
        for (const Resource *other : std::as_const(others))
            ids.insert(other->id);
        const QSet<ElementId> later = m_search.waitingFor(resource.id, ids);
        for (const Resource *other : std::as_const(others)) {
            if (!later.contains(other->id)) {
                m_lowered.dependencies.replace(resource.id, edgeTo(other));
                m_search.noteEdge(resource, *other, edgeTo(other));
            }
        }
    }

    /// Groups many resources under a tree of junctions, so that no `depends_on` list gets long.
    /// Returns the roots.
    QList<const Resource *> gathered(QList<const Resource *> all, qsizetype mostListed,
                                     const QString &reason)
    {
        while (all.size() > mostListed) {
            const QList<const Resource *> group = all.first(mostListed);
            all.remove(0, mostListed);
            wait(*group.first(), group.mid(1), reason);
            all.append(group.first());
        }
        return all;
    }

    /// An ExtraRoute reads all of its router's routes and writes them back, so two at once lose
    /// one.
    void orderRoutes(const Resource &last)
    {
        const QList<const Resource *> chain
            = m_topology.holders(last.link(keys::router), kinds::route, keys::router) << &last;
        for (qsizetype i = 1; i < chain.size(); ++i)
            wait(*chain[i], {chain[i - 1]},
                 Tr::tr("Heat must change a router's routes one at a time"));
    }

    void orderPorts(const Resource &subnet)
    {
        constexpr qsizetype mostListed = 8;

        QList<const Resource *> fixed;
        QList<const Resource *> automatic;
        for (const Resource *port : m_topology.addressUsersOf(subnet.id))
            (port->has(keys::address) ? fixed : automatic).append(port);
        if (!automatic.isEmpty())
            fixed = gathered(fixed, mostListed,
                             Tr::tr("this step groups several ports with fixed addresses"));
        for (const Resource *port : automatic)
            wait(*port, fixed,
                 Tr::tr("the fixed address might otherwise be given to another port"));
    }

    /// On a SLAAC or stateless subnet, Neutron gives every port of the network an address, at once
    /// or later.
    void awaitAutomaticAddresses(const Resource &subnet)
    {
        if (subnet.known<QString>(keys::ipv6Mode).value_or("dhcpv6-stateful") == "dhcpv6-stateful")
            return;
        for (const Resource *port :
             m_topology.holders(subnet.link(keys::network), kinds::port, keys::network))
            wait(*port, {&subnet},
                 Tr::tr("every port of the network gets an address on this subnet"), Heat::Knows);
    }

    void prepareFirstBoot(const Resource &server)
    {
        for (const Resource *port : m_design.allLinked(server, keys::ports)) {
            wait(server, interfacesAt(*port),
                 Tr::tr("the server needs a route out when it first boots"));
            wait(server, m_topology.holders(port->id, kinds::trunk, keys::port),
                 Tr::tr("a port that is in use cannot become a trunk"));
            for (const Resource *group : m_design.allLinked(*port, keys::securityGroups))
                wait(server, rulesToAwait(group->id),
                     Tr::tr("the server needs its security group rules when it first boots"));
        }
    }

    QList<const Resource *> rulesToAwait(const ElementId &group)
    {
        constexpr qsizetype mostListed = 16;
        if (m_rules.contains(group))
            return m_rules[group];
        QList<const Resource *> rules = m_topology.rulesOf(group);
        rules.removeIf(
            [this](const Resource *rule) { return m_lowered.inlined.contains(rule->id); });
        const QList<const Resource *> inOrder = rules;
        // Only a rule that is always there, and needs nothing but groups, can stand for others.
        const auto special = std::ranges::stable_partition(rules, [this](const Resource *rule) {
            return !rule->isFrom(m_lowered.target) && !rule->repeat && !rule->has(keys::condition)
                && std::ranges::all_of(rule->references(), [this](const ElementId &id) {
                       const Resource *used = m_design.resources.find(id);
                       return !used || used->kind == kinds::securityGroup;
                   });
        });
        const qsizetype plain = rules.size() - qsizetype(special.size());
        return m_rules[group] = plain <= mostListed
            ? inOrder
            : gathered(rules.first(plain), mostListed,
                       Tr::tr("this step groups several rules of one security group"))
                + rules.mid(plain);
    }

    void orderAttachments(const Resource &server)
    {
        const auto all = m_topology.holders(server.id, kinds::volumeAttachment, keys::server);
        for (qsizetype i = 1; i < all.size(); ++i)
            wait(*all[i], {all[i - 1]},
                 Tr::tr("disks are named in the order in which they are attached"));
    }

    void awaitRoute(const Resource &association)
    {
        const Resource *address = m_design.linked(association, keys::floatingIp);
        const Resource *port = m_design.linked(association, keys::port);
        if (!address || !port)
            return;
        const QList<const Resource *> interfaces = interfacesAt(*port);
        wait(association, interfaces, Tr::tr("a floating IP needs a route to its port"),
             association.kind == kinds::floatingIpAssociation && port->kind == kinds::port
                     && port->has(keys::subnet)
                 ? Heat::Knows
                 : Heat::DoesNotKnow);
        QList<const Resource *> routers;
        for (const Resource *interface : interfaces) {
            if (const Resource *router = m_design.linked(*interface, keys::router);
                router && !routers.contains(router))
                routers << router;
        }
        wait(*address, routers, Tr::tr("the floating IP needs the router's gateway"), Heat::Knows);
    }

    QList<const Resource *> interfacesAt(const Resource &port)
    {
        QList<const Resource *> interfaces;
        for (const Resource *subnet : m_topology.subnetsOf(port))
            interfaces += interfacesOf(subnet->id);
        return interfaces;
    }

    /// Cached, because a subnet can have thousands of ports to skip.
    QList<const Resource *> interfacesOf(const ElementId &subnet)
    {
        if (!m_interfaces.contains(subnet))
            m_interfaces.insert(subnet, m_topology.interfacesOf(subnet));
        return m_interfaces[subnet];
    }

    /// Likewise, for a router with thousands of routes.
    QList<const Resource *> interfacesOfRouter(const ElementId &router)
    {
        if (!m_ofRouters.contains(router))
            m_ofRouters.insert(router,
                               m_topology.holders(router, kinds::routerInterface, keys::router));
        return m_ofRouters[router];
    }

    Lowered &m_lowered;
    const Topology m_topology;
    const Design &m_design = m_topology.design();
    DependencySearch m_search{
        m_design, m_lowered.dependencies, [this](const ElementId &from, const Dependency &edge) {
            return edge.derived || referenceOrdersWhole(m_lowered, from, edge.on);
        }};
    QHash<ElementId, QList<const Resource *>> m_interfaces;
    QHash<ElementId, QList<const Resource *>> m_ofRouters;
    QHash<ElementId, QList<const Resource *>> m_rules;
};

} // namespace

void followReferences(Lowered &lowered, const Resource &resource, const ElementId &onBehalfOf)
{
    for (const Property &property : resource.type().properties) {
        const Expression *given = resource.properties.find(property.key);
        if (!given || given->isConstant() || property.key == keys::repeatWith)
            continue;
        // A port's entry among its server's networks is written into the server.
        Expression value = *given;
        if (expr::Map others{value.entries()}; !others.take(native::interface).isNull())
            value = others;
        const bool stated = property.key == keys::dependsOn;
        const QString reason = reasonOfReferenceIn(property.key);
        for (const ElementId &used : value.references()) {
            const bool namesItsHost = used == onBehalfOf && resource.id != onBehalfOf;
            if (lowered.design.resources.contains(used) && !namesItsHost) {
                const Dependency edge{used, reason, stated, stated};
                // A link that its source left implicit is not written, and orders nothing.
                if (stated
                    && (resource.isFrom(lowered.target)
                        || !referenceOrdersWhole(lowered, onBehalfOf, used)))
                    lowered.dependencies.replace(onBehalfOf, edge);
                else
                    lowered.dependencies.add(onBehalfOf, edge);
            }
        }
    }
}

void addHeatsOwnDependencies(Lowered &lowered)
{
    const Topology topology(lowered.design);
    for (const Resource *subnet : topology.design().resourcesOf(kinds::subnet)) {
        if (lowered.dependencies.of(subnet->id).size() < 2) // It needs only its network.
            continue;
        for (const Resource *port :
             topology.holders(subnet->link(keys::network), kinds::port, keys::network)) {
            if (port->repeat == subnet->repeat)
                lowered.dependencies.add(
                    port->id,
                    {.on = subnet->id,
                     .reason = Tr::tr("Heat makes a port wait for every subnet of its network"),
                     .knownToHeat = true});
        }
    }
}

DependencyGraph dependenciesAcrossModules(const Design &prepared, Target target)
{
    const Lowered outline = lowerUnrolled(unroll(prepared, Extent::Outline).design, target);
    DependencyGraph lifted;
    for (const Resource &object : outline.design.resources) {
        const QList<ObjectAddress::Step> from = ObjectAddress::fromId(object.id).steps;
        for (const Dependency &edge : outline.dependencies.of(object.id)) {
            const QList<ObjectAddress::Step> to = ObjectAddress::fromId(edge.on).steps;
            const auto [here, there] = std::ranges::mismatch(from, to);
            if (edge.derived && !edge.stated && here != from.end() && there != to.end())
                lifted.add(ObjectAddress{{*here}}.toId(),
                           {ObjectAddress{{*there}}.toId(), edge.reason, true});
        }
    }
    return lifted;
}

void deriveDependencies(Lowered &lowered, const DependencyGraph &acrossModules)
{
    Deriver(lowered).run(acrossModules);
}

} // namespace hearth::passes
