#pragma once

#include "core/deployment/dependencygraph.h"
#include "core/model/design.h"

namespace hearth {

/// Tells what waits for what in a graph that is still growing. Thousands of resources each ask
/// about a few others, so no answer may take a walk through the whole graph.
class DependencySearch
{
public:
    /// The module and the graph must outlive it. `orders` tells the edges that the tool follows.
    DependencySearch(const Module &module, const DependencyGraph &graph,
                     DependencyGraph::Filter orders);

    /// Must be called for each edge that is added to the graph.
    void noteEdge(const Resource &from, const Resource &to, const Dependency &edge);

    /// Those of the goals that `id` waits for, through edges that the tool follows.
    QSet<ElementId> awaitedBy(const ElementId &id, const QList<const Resource *> &goals);
    /// Those of the others that wait for `id`, through any edges.
    QSet<ElementId> waitingFor(const ElementId &id, const QSet<ElementId> &others) const;

private:
    struct Waiter {
        ElementId id;
        bool isOrdered = false;
    };

    QSet<ElementId> searchFrom(const ElementId &id, const QList<const Resource *> &goals);
    void addWaitersOf(const ElementId &id, QSet<ElementId> &all) const;

    const Module &m_module;
    const DependencyGraph &m_graph;
    const DependencyGraph::Filter m_orders;
    QHash<ElementId, QList<Waiter>> m_waiters;
    QHash<KindId, QSet<KindId>> m_waitingKinds;
    /// The steps that searches have spent on each goal. Once they outnumber the edges, it is
    /// cheaper to keep all that waits for that goal up to date.
    QHash<ElementId, qsizetype> m_spent;
    QHash<ElementId, QSet<ElementId>> m_allWaiters;
    qsizetype m_edges = 0;
};

} // namespace hearth
