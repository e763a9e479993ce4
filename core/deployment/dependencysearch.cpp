#include "core/deployment/dependencysearch.h"

namespace hearth {
namespace {

/// All that one or more edges lead to; nothing if that takes more than `mostSteps`.
template<typename Key, typename Edges, typename End = std::identity>
std::optional<QSet<Key>> reachedFrom(QList<Key> pending, const Edges &edgesOf, End endOf = {},
                                     qsizetype mostSteps = std::numeric_limits<qsizetype>::max())
{
    QSet<Key> seen;
    while (!pending.isEmpty()) {
        const auto edges = edgesOf(pending.takeLast());
        mostSteps -= edges.size();
        if (mostSteps < 0)
            return {};
        for (const auto &edge : edges) {
            if (const Key &key = std::invoke(endOf, edge); !seen.contains(key)) {
                seen.insert(key);
                pending.append(key);
            }
        }
    }
    return seen;
}

} // namespace

DependencySearch::DependencySearch(const Module &module, const DependencyGraph &graph,
                                   DependencyGraph::Filter orders)
    : m_module(module)
    , m_graph(graph)
    , m_orders(std::move(orders))
{
    m_waiters.reserve(module.resources.size());
    for (const Resource &resource : module.resources) {
        const QList<Dependency> edges = graph.of(resource.id);
        for (const Dependency &edge : edges) {
            if (const Resource *other = module.resources.find(edge.on))
                noteEdge(resource, *other, edge);
        }
    }
}

void DependencySearch::noteEdge(const Resource &from, const Resource &to, const Dependency &edge)
{
    const bool isOrdered = m_orders(from.id, edge);
    ++m_edges;
    m_waiters[to.id].append({from.id, isOrdered});
    m_waitingKinds[to.kind].insert(from.kind);
    for (auto [goal, all] : m_allWaiters.asKeyValueRange()) {
        if (isOrdered && (to.id == goal || all.contains(to.id)) && !all.contains(from.id)) {
            all.insert(from.id);
            addWaitersOf(from.id, all);
        }
    }
}

void DependencySearch::addWaitersOf(const ElementId &id, QSet<ElementId> &all) const
{
    for (QList<ElementId> pending = {id}; !pending.isEmpty();) {
        const QList<Waiter> waiters = m_waiters.value(pending.takeLast());
        for (const Waiter &waiter : waiters) {
            if (waiter.isOrdered && !all.contains(waiter.id)) {
                all.insert(waiter.id);
                pending.append(waiter.id);
            }
        }
    }
}

QSet<ElementId> DependencySearch::awaitedBy(const ElementId &id,
                                            const QList<const Resource *> &goals)
{
    QSet<ElementId> found;
    QList<const Resource *> sought;
    for (const Resource *goal : goals) {
        if (m_spent.value(goal->id) > m_edges && !m_allWaiters.contains(goal->id))
            addWaitersOf(goal->id, m_allWaiters[goal->id]);
        if (const auto all = m_allWaiters.constFind(goal->id); all != m_allWaiters.cend()) {
            if (all->contains(id))
                found.insert(goal->id);
        } else if (m_waiters.contains(goal->id)) {
            sought.append(goal);
        }
    }
    return sought.isEmpty() ? found : found + searchFrom(id, sought);
}

/// It skips the kinds that lead to no goal. For example, each server may wait for thousands of
/// ports, none of which waits for a router.
QSet<ElementId> DependencySearch::searchFrom(const ElementId &id,
                                             const QList<const Resource *> &goals)
{
    QSet<ElementId> ids;
    QSet<KindId> kinds;
    for (const Resource *goal : goals) {
        ids.insert(goal->id);
        kinds.insert(goal->kind);
    }
    const QSet<KindId> leading = reachedFrom(kinds.values(), [this](const KindId &kind) {
                                     return m_waitingKinds.value(kind);
                                 }).value_or(QSet<KindId>());
    QSet<ElementId> found;
    qsizetype steps = 0;
    m_graph.allBefore(id, [&](const ElementId &from, const Dependency &edge) {
        ++steps;
        const Resource *next = m_module.resources.find(edge.on);
        const bool leads = next && leading.contains(next->kind);
        if (!(leads || ids.contains(edge.on)) || !m_orders(from, edge))
            return false;
        if (ids.contains(edge.on))
            found.insert(edge.on);
        return leads && found.size() < ids.size();
    });
    for (const ElementId &goal : std::as_const(ids))
        m_spent[goal] += steps / ids.size();
    return found;
}

/// It searches from both ends in turn, since one of the two is usually near the graph's edge.
QSet<ElementId> DependencySearch::waitingFor(const ElementId &id,
                                             const QSet<ElementId> &others) const
{
    const auto waitersOf = [this](const ElementId &each) { return m_waiters.value(each); };
    const auto edgesOf = [this](const ElementId &each) { return m_graph.of(each); };
    for (qsizetype steps = 32;; steps *= 4) {
        if (const auto later = reachedFrom<ElementId>({id}, waitersOf, &Waiter::id, steps))
            return *later & others;
        if (const auto earlier = reachedFrom(others.values(), edgesOf, &Dependency::on, steps);
            earlier && !earlier->contains(id))
            return {};
    }
}

} // namespace hearth
