#pragma once

#include "core/model/design.h"
#include "core/model/groups.h"

namespace hearth {

/// One reference in a property.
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
    /// Equal to Topology(design), but reads only the resources that have changed since `earlier`.
    Topology(Design design, const Topology &earlier);

    const Design &design() const { return m_design; }
    const QList<Link> &links() const { return m_links; }
    /// It lasts as long as the topology.
    std::span<const Link> linksTo(const ElementId &target) const;
    std::span<const Link> linksFrom(const ElementId &holder) const;
    /// The references of each property that holds anything but well-formed links: those to
    /// parameters, inside values, or to nothing.
    const QList<Link> &mentions() const { return m_mentions; }
    /// The resources that link to one of these elements, or mention it.
    QSet<ElementId> usersOf(const QSet<ElementId> &elements) const;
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
    /// The positions of a link's resources.
    struct Ends {
        enum class Owner { Neither, Holder, Target };

        qsizetype holder;
        qsizetype target;
        Owner owner;
    };
    /// Where a resource's own links and mentions start.
    struct Starts {
        qsizetype link = 0;
        qsizetype mention = 0;
    };
    class Reader;

    void index();

    // Flat lists in the order of the resources, which are quick to copy in part.
    Design m_design;
    QList<Link> m_links;
    QList<Ends> m_ends;
    QList<Link> m_mentions;
    QList<Starts> m_starts = {Starts()}; // One more than there are resources.
    Groups<Link> m_linksTo;
    QList<ElementId> m_owners;
    Groups<ElementId> m_parts;
};

/// Equal to Topology(design). It patches the last one that this thread asked for, so that the steps
/// of an edit, and the edits that follow, cost little in a large design.
Topology topologyOf(const Design &design);

} // namespace hearth
