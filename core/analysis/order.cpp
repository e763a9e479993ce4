#include "core/analysis/order.h"

#include <QSet>

namespace hearth {
namespace {

/// Every resource that is held up waits for another such, so following them must end in a cycle.
QList<QList<ElementId>> findCycles(const Lowered &lowered, const QHash<ElementId, qsizetype> &unmet)
{
    const auto isHeldUp = [&](const Dependency &dependency) { return unmet[dependency.on] > 0; };

    QList<QList<ElementId>> cycles;
    QSet<ElementId> visited;
    for (const Resource &start : lowered.design.resources) {
        QList<ElementId> path;
        ElementId id = start.id;
        while (unmet[id] > 0 && !visited.contains(id)) {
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

    QHash<ElementId, qsizetype> unmet;
    QHash<ElementId, QList<ElementId>> waiting;
    QList<ElementId> ready;
    for (const Resource &resource : resources) {
        const QList<Dependency> dependencies = lowered.dependencies.of(resource.id);
        unmet.insert(resource.id, dependencies.size());
        for (const Dependency &dependency : dependencies)
            waiting[dependency.on].append(resource.id);
        if (dependencies.isEmpty())
            ready.append(resource.id);
    }

    QHash<ElementId, qsizetype> wave;
    while (!ready.isEmpty()) {
        const ElementId id = ready.takeLast();
        const qsizetype next = wave.value(id) + (isCreated(id) ? 1 : 0);
        for (const ElementId &dependant : waiting.value(id)) {
            wave[dependant] = std::max(wave.value(dependant), next);
            if (--unmet[dependant] == 0)
                ready.append(dependant);
        }
    }

    CreationOrder order{{}, findCycles(lowered, unmet)};
    for (const Resource &resource : resources) {
        if (unmet[resource.id] > 0 || !isCreated(resource.id))
            continue;
        order.waves.resize(std::max(order.waves.size(), wave[resource.id] + 1));
        order.waves[wave[resource.id]].append(resource.id);
    }
    return order;
}

} // namespace hearth
