#include "core/deployment/dependencygraph.h"

#include <QSet>

namespace hearth {

void DependencyGraph::add(const ElementId &id, const Dependency &dependency)
{
    QList<Dependency> &edges = m_edges[id];
    if (std::ranges::find(edges, dependency.on, &Dependency::on) == edges.end())
        edges.append(dependency);
}

void DependencyGraph::replace(const ElementId &id, const Dependency &dependency)
{
    m_edges[id].removeIf([&](const Dependency &edge) { return edge.on == dependency.on; });
    add(id, dependency);
}

void DependencyGraph::remove(const QSet<ElementId> &ids)
{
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
        for (const Dependency &dependency : of(from)) {
            if (!seen.contains(dependency.on) && (!filter || filter(from, dependency))) {
                seen.insert(dependency.on);
                pending.append(dependency.on);
            }
        }
    }
    return seen;
}

} // namespace hearth
