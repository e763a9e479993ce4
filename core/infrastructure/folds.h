#pragma once

#include "core/deployment/deployment.h"

namespace hearth::infrastructure {

/// Which objects get a card or a frame, which show on another's card, and where each card lies.
class Folds
{
public:
    explicit Folds(const Deployment &deployment);

    /// The object whose node represents this one. Null for anything that is not a cloud object, or
    /// is shown only as a chip.
    const Resource *shownAs(const Resource &object) const;
    /// The other objects that its node represents.
    QList<const Resource *> foldedInto(const Resource &shown) const
    {
        return m_folded.value(shown.id);
    }
    /// The subnet or network that it lies in; may be null.
    const Resource *homeOf(const Resource &shown) const;
    /// The subnets that a port or a load balancer is on or, if those are not known, its network.
    QList<const Resource *> placesOf(const Resource &port) const;
    /// The security groups, key pairs and the like that it or its parts name, as links or as names.
    QList<std::pair<KindId, Expression>> chipsOf(const Resource &shown) const;

private:
    bool isShownAtAll(const Resource &object) const;
    const Resource *holderOf(const Resource &object) const;

    const Deployment &m_deployment;
    const Design &m_objects = m_deployment.design();
    QHash<ElementId, const Resource *> m_holders; // Besides the owners that the topology knows.
    QHash<ElementId, const Resource *> m_networks; // Of subnets that only a port puts there.
    QSet<ElementId> m_used;
    QHash<ElementId, QList<const Resource *>> m_folded;
};

} // namespace hearth::infrastructure
