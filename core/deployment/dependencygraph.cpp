#include "core/deployment/dependencygraph.h"

#include <QSet>

namespace hearth {

bool DependencyGraph::has(const ElementId &id, const ElementId &on)
{
    constexpr qsizetype mostScanned = 32;
    const QList<Dependency> &edges = m_edges[id];
    if (edges.size() <= mostScanned)
        return std::ranges::find(edges, on, &Dependency::on) != edges.end();
    QSet<ElementId> &targets = m_targets[id];
    while (targets.size() < edges.size())
        targets.insert(edges[targets.size()].on);
    return targets.contains(on);
}

void DependencyGraph::add(const ElementId &id, const Dependency &dependency)
{
    if (!has(id, dependency.on))
        m_edges[id].append(dependency);
}

void DependencyGraph::replace(const ElementId &id, const Dependency &dependency)
{
    if (has(id, dependency.on)) {
        m_edges[id].removeIf([&](const Dependency &edge) { return edge.on == dependency.on; });
        m_targets.remove(id);
    }
    m_edges[id].append(dependency);
}

void DependencyGraph::remove(const QSet<ElementId> &ids)
{
    m_targets.clear();
    for (const ElementId &id : ids)
        m_edges.remove(id);
    for (QList<Dependency> &edges : m_edges)
        edges.removeIf([&](const Dependency &edge) { return ids.contains(edge.on); });
}

QSet<ElementId> DependencyGraph::allBefore(const ElementId &id, const Filter &filter) const
{
    QSet<ElementId> seen;
    QList<ElementId> pending = {id};
    while (!pending.isEmpty()) {
        const ElementId from = pending.takeLast();
        const QList<Dependency> edges = of(from);
        for (const Dependency &dependency : edges) {
            if (!seen.contains(dependency.on) && (!filter || filter(from, dependency))) {
                seen.insert(dependency.on);
                pending.append(dependency.on);
            }
        }
    }
    return seen;
}

} // namespace hearth
