#pragma once

#include "core/deployment/lowering.h"
#include "core/model/topology.h"

namespace hearth {

/// A lowered design with its parameters filled in: the objects that one tool will create. What is
/// known only at or after deployment stays an expression, and Resource::known() gives nothing.
class Deployment : public Topology
{
public:
    explicit Deployment(const Lowered &lowered);

    const Lowered &lowered() const { return m_lowered; }
    Target target() const { return m_lowered.target; }
    QList<const Resource *> objects(const KindId &kind) const { return design().resourcesOf(kind); }
    const Resource *linked(const Resource &holder, const PropertyKey &key) const
    {
        return design().linked(holder, key);
    }

private:
    Lowered m_lowered;
};

} // namespace hearth
