#include "core/deployment/dependencysearch.h"

namespace hearth {
namespace {

template<typename Key, typename Edges>
QSet<Key> reachedFrom(QList<Key> pending, const Edges &edges)
{
    QSet<Key> seen;
    while (!pending.isEmpty()) {
        const auto next = edges.value(pending.takeLast());
        for (const Key &key : next) {
            if (!seen.contains(key)) {
                seen.insert(key);
                pending.append(key);
            }
        }
    }
    return seen;
}

} // namespace

DependencySearch::DependencySearch(const Module &module, const DependencyGraph &graph)
    : m_module(module)
    , m_graph(graph)
{
    m_waiters.reserve(module.resources.size());
    for (const Resource &resource : module.resources) {
        const QList<Dependency> edges = graph.of(resource.id);
        for (const Dependency &edge : edges) {
            if (const Resource *other = module.resources.find(edge.on))
                noteEdge(resource, *other);
        }
    }
}

void DependencySearch::noteEdge(const Resource &from, const Resource &to)
{
    m_waiters[to.id].append(from.id);
    m_waitingKinds[to.kind].insert(from.kind);
}

QSet<ElementId> DependencySearch::before(const ElementId &id, const QList<const Resource *> &goals,
                                         const DependencyGraph::Filter &filter) const
{
    QList<KindId> kinds;
    for (const Resource *goal : goals) {
        if (!kinds.contains(goal->kind))
            kinds << goal->kind;
    }
    const QSet<KindId> leading = reachedFrom(kinds, m_waitingKinds);
    QSet<ElementId> found;
    m_graph.allBefore(id, [&](const ElementId &from, const Dependency &edge) {
        const Resource *next = m_module.resources.find(edge.on);
        const bool leads = next && leading.contains(next->kind);
        if (!next || !(leads || kinds.contains(next->kind)) || !filter(from, edge))
            return false;
        found.insert(next->id);
        return leads;
    });
    return found;
}

QSet<ElementId> DependencySearch::after(const ElementId &id) const
{
    return reachedFrom<ElementId>({id}, m_waiters);
}

} // namespace hearth
