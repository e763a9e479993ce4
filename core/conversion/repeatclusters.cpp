#include "core/conversion/repeatclusters.h"

namespace hearth::conversion {
namespace {

using Edges = QHash<ElementId, QList<ElementId>>;

/// Gives the mark to `start` and to all that it leads to, and stops at what has one.
void spread(const ElementId &start, const Edges &edges, QHash<ElementId, ElementId> &marks)
{
    for (QList<ElementId> pending = {start}; !pending.isEmpty();) {
        if (const ElementId id = pending.takeLast(); !marks.contains(id)) {
            marks.insert(id, start);
            pending += edges.value(id);
        }
    }
}

} // namespace

RepeatClusters::RepeatClusters(const Module &module, const Scopes &scopes)
{
    // A repeat counts as one node, under the id of its leader.
    const auto nodeOf = [&](const ElementId &id) {
        const ElementId leader = scopes.repeatOf(id);
        return leader ? leader : id;
    };
    Edges users;
    QList<ElementId> leaders;
    for (const Resource &resource : module.resources) {
        if (scopes.repeatOf(resource.id) == resource.id)
            leaders << resource.id;
        for (const ElementId &used : resource.references())
            users[nodeOf(used)] << nodeOf(resource.id);
    }
    QHash<ElementId, ElementId> dependent;
    for (const ElementId &leader : std::as_const(leaders))
        spread(leader, users, dependent);

    Edges bothWays;
    for (const auto &[used, leader] : std::as_const(dependent).asKeyValueRange()) {
        for (const ElementId &user : users.value(used)) {
            bothWays[used] << user;
            bothWays[user] << used;
        }
    }
    for (const ElementId &leader : std::as_const(leaders))
        spread(leader, bothWays, m_clusters);
}

} // namespace hearth::conversion
