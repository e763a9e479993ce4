#pragma once

#include "core/deployment/lowering.h"
#include "core/deployment/unrolling.h"
#include "core/model/topology.h"

namespace hearth {

/// The design prepared and unrolled, in the catalog's terms even if it was imported.
Unrolled objectsOf(const Design &design, Target target, const ElementId &environment = {});

/// The objects that one tool will create: the design unrolled, with its parameters filled in. What
/// is known only at or after deployment stays an expression, and Resource::known() gives nothing.
class Deployment : public Topology
{
public:
    /// With the defaults, or with an environment's values in their place.
    Deployment(const Design &design, Target target, const ElementId &environment = {});

    const Lowered &lowered() const { return m_lowered; }
    Target target() const { return m_lowered.target; }
    /// What went wrong in unrolling.
    const Diagnostics &mistakes() const { return m_mistakes; }

    /// Those that it creates.
    QList<const Resource *> objects(const KindId &kind) const;
    const Resource *linked(const Resource &holder, const PropertyKey &key) const
    {
        return design().linked(holder, key);
    }

private:
    Deployment(const Unrolled &unrolled, Target target);
    Deployment(Lowered lowered, Diagnostics mistakes);

    Lowered m_lowered;
    Diagnostics m_mistakes;
};

} // namespace hearth
