#pragma once

#include "core/deployment/dependencygraph.h"
#include "core/model/design.h"

namespace hearth {

/// Searches a graph that is still growing, and skips the parts that cannot reach the goal. For
/// example, thousands of servers may each wait for thousands of ports, none of which leads to a
/// router.
class DependencySearch
{
public:
    /// Both must outlive it.
    DependencySearch(const Module &module, const DependencyGraph &graph);

    /// Must be called for each edge that is added to the graph.
    void noteEdge(const Resource &from, const Resource &to);

    /// A set that includes each of the goals that `id` waits for through edges that pass the
    /// filter.
    QSet<ElementId> before(const ElementId &id, const QList<const Resource *> &goals,
                           const DependencyGraph::Filter &filter) const;
    /// All that waits for `id`, directly or not.
    QSet<ElementId> after(const ElementId &id) const;

private:
    const Module &m_module;
    const DependencyGraph &m_graph;
    QHash<ElementId, QList<ElementId>> m_waiters;
    QHash<KindId, QSet<KindId>> m_waitingKinds;
};

} // namespace hearth
