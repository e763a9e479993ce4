#pragma once

#include "core/model/design.h"
#include "core/model/groups.h"

namespace hearth {

/// One reference in a link property.
struct Link {
    ElementId holder;
    PropertyKey key;
    ElementId target;

    bool operator==(const Link &) const = default;
    friend size_t qHash(const Link &link, size_t seed = 0)
    {
        return qHashMulti(seed, link.holder, link.key, link.target);
    }
};

/// A snapshot of a design that can follow its well-formed links backwards too.
class Topology
{
public:
    explicit Topology(const Module &module)
        : Topology(Design{module, {}, {}, {}})
    {
    }
    explicit Topology(Design design);

    const Design &design() const { return m_design; }
    /// Takes a design that has the same structure, without following its links again.
    void setValues(const Design &design) { m_design = design; }
    const QList<Link> &links() const { return m_links; }
    /// It lasts as long as the topology.
    std::span<const Link> linksTo(const ElementId &target) const;
    /// The resources of a kind whose property links to the target.
    QList<const Resource *> holders(const ElementId &target, const KindId &kind,
                                    const PropertyKey &key) const;

    /// The resource that this one is folded into: a port's server, a rule's group. May be empty.
    ElementId ownerOf(const ElementId &id) const
    {
        return m_owners.value(m_design.resources.indexOf(id));
    }
    /// The outermost owner if there is one, otherwise the resource itself.
    ElementId cardOf(const ElementId &id) const
    {
        const ElementId owner = ownerOf(id);
        return owner ? cardOf(owner) : id;
    }
    QList<ElementId> partsOf(const ElementId &owner) const
    {
        const std::span parts = m_parts.at(m_design.resources.indexOf(owner));
        return {parts.begin(), parts.end()};
    }
    /// Its parts, each followed by its own.
    QList<ElementId> allPartsOf(const ElementId &owner) const;

    /// The subnet that a port or load balancer names, or else all those of its network.
    QList<const Resource *> subnetsOf(const Resource &port) const;
    QList<const Resource *> interfacesOf(const ElementId &subnet) const;
    /// The ports and load balancers that take an address there.
    QList<const Resource *> addressUsersOf(const ElementId &subnet) const;
    QList<const Resource *> rulesOf(const ElementId &group) const;
    /// The interface that joins the subnet to a router with a gateway on that external network.
    const Resource *routeOut(const ElementId &subnet, const Resource &externalNetwork) const;
    /// Whether the router's gateway is on that network, or is not known.
    bool mayLeadTo(const Resource &router, const Resource &externalNetwork) const;

private:
    // A topology is built after every edit, so it uses a few flat lists indexed by resource
    // position.
    Design m_design;
    QList<Link> m_links;
    Groups<Link> m_linksTo;
    QList<ElementId> m_owners;
    Groups<ElementId> m_parts;
};

} // namespace hearth
