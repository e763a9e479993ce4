#pragma once

#include "core/text/ids.h"

#include <QHash>
#include <QList>
#include <QSet>

#include <functional>

namespace hearth {

struct Dependency {
    ElementId on;
    QString reason; ///< A phrase that follows the name of what is waited for.
    bool derived = false; ///< No reference implies it, so exports must write it.
    bool stated = false; ///< The design asks for it, so it stays even if it closes a cycle.
    bool knownToHeat = false; ///< Heat adds it by itself, if both are in one template.
};

/// Which resources must exist before which.
class DependencyGraph
{
public:
    using Filter = std::function<bool(const ElementId &from, const Dependency &)>;

    QList<Dependency> of(const ElementId &id) const { return m_edges.value(id); }

    /// Ignores a second edge between the same two.
    void add(const ElementId &id, const Dependency &dependency);
    /// Takes the place of any edge between the same two.
    void replace(const ElementId &id, const Dependency &dependency);
    /// Drops the edges from and to these.
    void remove(const QSet<ElementId> &ids);
    /// All that `id` waits for, directly or not; with a filter, through the edges that pass it.
    QSet<ElementId> allBefore(const ElementId &id, const Filter &filter = {}) const;
    bool waitsFor(const ElementId &id, const ElementId &other) const
    {
        return allBefore(id).contains(other);
    }

private:
    bool has(const ElementId &id, const ElementId &on);

    QHash<ElementId, QList<Dependency>> m_edges;
    /// What the first edges of a long list lead to. has() fills it, and nothing else relies on it.
    QHash<ElementId, QSet<ElementId>> m_targets;
};

} // namespace hearth
