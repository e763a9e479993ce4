#pragma once

#include "core/deployment/addressplan.h"
#include "core/deployment/lowering.h"
#include "core/deployment/unrolling.h"
#include "core/model/moduleindex.h"
#include "core/model/topology.h"

namespace hearth {

/// The design prepared and unrolled, in the catalog's terms even if it was imported.
Unrolled objectsOf(const Design &design, Target target, const ElementId &environment = {},
                   Extent extent = Extent::AsDeployed);

/// The value of a boolean argument that the catalog lacks, read from an imported object or its
/// `value_specs`. Null if it is not set.
Expression switchOf(const Resource &object, const QString &argument);

/// The objects that one tool will create: the design unrolled, with its parameters filled in. What
/// is known only at or after deployment stays an expression, and Resource::known() gives nothing.
class Deployment : public Topology
{
public:
    /// With the defaults, or with an environment's values in their place.
    Deployment(const Design &design, Target target, const ElementId &environment = {},
               Extent extent = Extent::AsDeployed);

    const Lowered &lowered() const { return m_lowered; }
    Target target() const { return m_lowered.target; }
    /// What went wrong in unrolling.
    const Diagnostics &mistakes() const { return m_mistakes; }

    const AddressPlan &plan() const { return m_plan; }

    /// The design that it was made from, and the environment.
    const Design &drawn() const { return m_drawn.design(); }
    const Module &drawnModuleOf(const ElementId &element) const
    {
        return m_drawn.moduleOf(element);
    }
    ElementId environment() const { return m_environment; }
    /// Its objects before lowering, with only the references that the design writes.
    const Design &unrolled() const { return m_unrolled; }
    /// The resource as it was drawn or imported; null if the object is only implied.
    const Resource *drawnAs(const Resource &object) const;
    /// The same, if it was imported from that format.
    const Resource *importedAs(const Resource &object, Target format) const;

    /// Whether its condition is not known, which only Extent::Possible keeps.
    bool isUncertain(const Resource &object) const { return m_uncertain.contains(object.id); }
    /// Whether this one object represents all members of a repeat whose size is unknown.
    bool isUncounted(const Resource &object) const { return m_uncounted.contains(object.id); }

    /// Whether objects of `kind` that Hearth cannot see may link to the target: through native
    /// parts, under an unknown condition, or by a value that cannot be followed.
    bool mayHaveUnseen(const KindId &kind, const Resource &target) const;
    /// The server that a port is plugged into, or else the port or load balancer itself.
    const Resource &userOf(const Resource &port) const;
    /// Whether an imported server has security groups that Nova does not apply to this port,
    /// because Nova did not create it. The port still lists them here, as it would after a
    /// conversion.
    bool ignoresGroupsOfServer(const Resource &port) const;
    /// Whether a port filters traffic; nothing if that is not known.
    std::optional<bool> isSecured(const Resource &port) const;

    /// Equal for objects whose source puts them into one region through one provider.
    QString regionOf(const Resource &object) const;

    /// The objects of that kind that the deployment creates.
    QList<const Resource *> objects(const KindId &kind) const;
    const Resource *linked(const Resource &holder, const PropertyKey &key) const
    {
        return design().linked(holder, key);
    }

private:
    Deployment(const Unrolled &unrolled, Target target);
    Deployment(Lowered lowered, const Unrolled &unrolled);
    void noteLooseEnds();

    Lowered m_lowered;
    Diagnostics m_mistakes;
    Design m_unrolled;
    AddressPlan m_plan{*this};
    ModuleIndex m_drawn;
    ElementId m_environment;
    QSet<KindId> m_undecided;
    QSet<ElementId> m_uncertain;
    QSet<ElementId> m_uncounted;
    QSet<ElementId> m_usedNatively;
    QSet<std::pair<KindId, KindId>> m_looseLinks; // The kinds of their holder and their target.
};

} // namespace hearth
