#pragma once

#include "core/expression/logic.h"
#include "core/model/topology.h"

namespace hearth {

/// How far each repeat and each condition reaches. Both spread from the resource that has them to
/// what links to it, and to what follows it: a server's ports, volumes and floating IPs.
class Scopes
{
public:
    /// A resource that two repeats reach.
    struct Conflict {
        ElementId resource;
        ElementId first;
        ElementId second;
    };

    Scopes() = default;
    explicit Scopes(const Topology &topology);
    explicit Scopes(const Module &module);

    /// The resource that says how often this one is repeated; empty if it is not.
    ElementId repeatOf(const ElementId &id) const { return m_repeats.value(id); }
    /// Its own condition, and those of all that it cannot exist without.
    Terms termsOf(const ElementId &id) const { return m_terms.value(id); }
    const QList<Conflict> &conflicts() const { return m_conflicts; }
    /// The resources that a repeat or a condition reaches.
    QSet<ElementId> reached() const;

private:
    QHash<ElementId, ElementId> m_repeats;
    QHash<ElementId, Terms> m_terms;
    QList<Conflict> m_conflicts;
};

/// Hearth refuses a repeat that has more.
inline constexpr int mostMembers = 10'000;

/// Whether the resource starts a repeat, rather than just following one.
bool isRepeater(const Resource &resource);
/// Whether it starts a repeat, or has a condition of its own.
bool startsAScope(const Resource &resource);
/// How many members a repeater has; null if it repeats for the keys of a map.
Expression sizeOf(const Resource &repeater);
/// The keys of a repeater's members in order, if its values are known.
std::optional<QStringList> memberKeys(const Resource &repeater, const KnownValues &known,
                                      const ObjectTest &isObject = {});

/// Spells the scopes out. Every resource gets its repeat and its whole condition, an output gets
/// the conditions of what it shows, and references into a repeat from outside become Members.
Module resolveScopes(Module module);

} // namespace hearth
