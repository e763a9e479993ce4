#include "core/analysis/dependencydiagram.h"

#include "core/analysis/order.h"
#include "core/text/tr.h"

#include <cmath>

namespace hearth {
namespace {

constexpr QSize pitch{metrics::card.width() + 7 * metrics::gap,
                      metrics::card.height() + metrics::gap};

/// The mean height of what it waits for, as far as that has been placed.
double levelOf(const ElementId &id, const Lowered &lowered, const Diagram &diagram)
{
    double sum = 0;
    int count = 0;
    for (const Dependency &dependency : lowered.dependencies.of(id)) {
        if (const Node *node = diagram.nodes.find(dependency.on)) {
            sum += node->rect.y();
            ++count;
        }
    }
    return count > 0 ? sum / count : 0;
}

} // namespace

Diagram dependencyDiagram(const Lowered &lowered)
{
    const CreationOrder order = creationOrder(lowered);
    const Design &design = lowered.design;
    const auto rows
        = std::max<qsizetype>(16, qsizetype(2 * std::sqrt(double(design.resources.size()))));

    Diagram diagram;
    int column = 0;
    const auto addColumns = [&](QList<ElementId> ids, const QString &caption) {
        ids.removeIf([&](const ElementId &id) { return diagram.nodes.contains(id); });
        QHash<ElementId, double> levels;
        for (const ElementId &id : std::as_const(ids))
            levels.insert(id, levelOf(id, lowered, diagram));
        std::ranges::stable_sort(ids, {}, [&](const ElementId &id) { return levels.value(id); });
        const int top = -int(std::min(ids.size(), rows)) * pitch.height() / 2;
        for (qsizetype i = 0; i < ids.size(); ++i) {
            const Resource &object = design.resources.at(ids[i]);
            const QPoint corner((column + int(i / rows)) * pitch.width(),
                                top + int(i % rows) * pitch.height());
            diagram.nodes.put({.id = object.id,
                               .kind = object.kind,
                               .name = object.name,
                               .summary = caption + " · " + object.type().noun(),
                               .rect = {corner, metrics::card},
                               .hue = object.type().hue});
        }
        column += int((ids.size() + rows - 1) / rows);
    };
    for (qsizetype wave = 0; wave < order.waves.size(); ++wave)
        addColumns(order.waves[wave], QString::number(wave + 1));
    for (const QList<ElementId> &cycle : order.cycles)
        addColumns(cycle, Tr::tr("in a cycle"));

    for (const Node &node : diagram.nodes) {
        for (const Dependency &dependency : lowered.dependencies.of(node.id)) {
            if (const Node *other = diagram.nodes.find(dependency.on); other && other != &node) {
                diagram.wires.append(
                    {.link = {node.id, {}, other->id},
                     .from = node.id,
                     .to = other->id,
                     .resource = {},
                     .hue = other->hue,
                     .shown = Wire::Shown::Always,
                     .reason
                     = Tr::tr("%1 waits for %2: %3").arg(node.name, other->name, dependency.reason),
                     .derived = dependency.derived});
            }
        }
    }
    return diagram;
}

} // namespace hearth
