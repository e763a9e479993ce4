#include "core/analysis/order.h"

#include "core/analysis/waves.h"

#include <QSet>

namespace hearth {
namespace {

/// Every resource that is held up waits for another such, so following them must end in a cycle.
QList<QList<ElementId>> findCycles(const Lowered &lowered, const QSet<ElementId> &heldUp)
{
    const auto isHeldUp
        = [&](const Dependency &dependency) { return heldUp.contains(dependency.on); };

    QList<QList<ElementId>> cycles;
    QSet<ElementId> visited;
    for (const Resource &start : lowered.design.resources) {
        QList<ElementId> path;
        ElementId id = start.id;
        while (heldUp.contains(id) && !visited.contains(id)) {
            visited.insert(id);
            path.append(id);
            const QList<Dependency> dependencies = lowered.dependencies.of(id);
            id = std::ranges::find_if(dependencies, isHeldUp)->on;
        }
        if (path.contains(id))
            cycles.append(path.mid(path.indexOf(id)));
    }
    return cycles;
}

} // namespace

CreationOrder creationOrder(const Lowered &lowered)
{
    const ElementList<Resource> &resources = lowered.design.resources;
    const auto isCreated = [&](const ElementId &id) {
        return !resources.at(id).isExisting()
            && !resources.at(id).type().spelling[lowered.target].type.isEmpty()
            && !lowered.inlined.contains(id);
    };

    QList<ElementId> ids;
    QHash<ElementId, qsizetype> nodes;
    for (const Resource &resource : resources) {
        nodes.insert(resource.id, ids.size());
        ids.append(resource.id);
    }
    QList<QList<qsizetype>> followers(ids.size());
    for (qsizetype node = 0; node < ids.size(); ++node) {
        for (const Dependency &dependency : lowered.dependencies.of(ids[node]))
            followers[nodes.value(dependency.on)].append(node);
    }
    const QList<int> waves
        = wavesOf(followers, [&](qsizetype node) { return isCreated(ids[node]); });

    CreationOrder order;
    QSet<ElementId> heldUp;
    for (qsizetype node = 0; node < ids.size(); ++node) {
        if (waves[node] == 0) {
            heldUp.insert(ids[node]);
        } else if (isCreated(ids[node])) {
            order.waves.resize(std::max<qsizetype>(order.waves.size(), waves[node]));
            order.waves[waves[node] - 1].append(ids[node]);
        }
    }
    order.cycles = findCycles(lowered, heldUp);
    return order;
}

} // namespace hearth
