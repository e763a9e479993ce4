#include "tests/core/randomedits.h"

#include "core/diagram/diagram.h"
#include "core/edits/access.h"
#include "core/edits/clipboard.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/modularising.h"
#include "core/edits/movement.h"
#include "core/edits/naming.h"
#include "core/edits/parameters.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/model/modules.h"

namespace hearth::test {

Design randomEdit(const Design &design, QRandomGenerator &random)
{
    const auto pick = [&](const auto &items) { return items[random.bounded(int(items.size()))]; };
    const QPoint point(random.bounded(1200), random.bounded(600));
    const Diagram diagram = buildDiagram(design);
    if (diagram.nodes.isEmpty())
        return addNode(design, kinds::subnet, point).design;

    const ElementId node = pick(diagram.nodes).id;
    switch (random.bounded(10)) {
    case 0:
    case 1: return addNode(design, pick(catalog::placeable())->id, point).design;
    case 2: return removeElements(design, {pick(design.resources).id});
    case 3: return moveNodes(design, {node}, point - diagram.nodes.at(node).anchor());
    case 4: return paste(design, copyNodes(design, {node, pick(diagram.nodes).id}), point).design;
    case 5: return takeAllOffers(design, node);
    case 6: {
        const Result<Design> renamed = rename(design, node, pick(design.resources).name);
        return renamed ? *renamed : design;
    }
    default: return connected(design, node, pick(diagram.nodes).id);
    }
}

Design randomRestructuring(Design design, QRandomGenerator &random)
{
    const auto pick = [&](const auto &items) { return items[random.bounded(int(items.size()))]; };
    const QList<ElementId> nodes = buildDiagram(design).nodes.ids();
    if (nodes.isEmpty())
        return design;
    const Resource resource = pick(design.resources);
    const auto set = [&](const PropertyKey &key, const Expression &value) {
        return resource.type().property(key) ? setProperties(design, resource.id, {{key, value}})
                                             : design;
    };

    switch (random.bounded(9)) {
    case 0: return set(keys::count, expr::Number{double(random.bounded(3))});
    case 1: return set(keys::each, expr::Map{{{"a", expr::Text{"b"}}}});
    case 2: return set(keys::dependsOn, expr::List{{expr::Reference{pick(design.resources).id}}});
    case 3:
        return resource.type().property(keys::condition)
            ? extractParameter(design, resource.id, keys::condition).design
            : design;
    case 4:
        return resource.type().lookup
            ? setSource(design, resource.id, ObjectSource(random.bounded(design.id ? 4 : 3)))
            : design;
    case 5: {
        const QStringList names = resource.type().attributeNames();
        return names.isEmpty()
            ? design
            : addOutput(design, "o", expr::Attribute{expr::Reference{resource.id}, pick(names)})
                  .design;
    }
    case 6: {
        const ElementId module = design.modules.isEmpty() ? design.id : pick(design.modules).id;
        return module && mayUse(design, module) ? addUse(design, module, {}).design : design;
    }
    default: {
        const Result<Added> made = makeModule(design, {pick(nodes), pick(nodes)});
        return made ? made->design : design;
    }
    }
}

Design randomValue(Design design, QRandomGenerator &random)
{
    const auto pick = [&](const auto &items) { return items[random.bounded(int(items.size()))]; };
    QList<Expression> values = {{},
                                expr::Text{"10.7.0.0/25"},
                                expr::Text{"10.0.1.5"},
                                expr::Number{22},
                                expr::Boolean{true},
                                expr::Boolean{false}};
    if (!design.parameters.isEmpty() && random.bounded(6) == 0) {
        design.parameters.edit(pick(design.parameters).id).defaultValue = pick(values);
        return design;
    }
    if (design.resources.isEmpty())
        return design;
    const Resource resource = pick(design.resources);
    const Property property = pick(resource.type().properties);
    if (property.derived)
        return design;
    if (random.bounded(3) > 0) {
        values = {resource.value(property.key).isNull() ? pick(values) : Expression()};
        for (const Resource *other : design.resourcesOf(resource.kind)) {
            if (other->has(property.key))
                values << other->value(property.key);
        }
    }
    return setProperties(design, resource.id, {{property.key, pick(values)}});
}

} // namespace hearth::test
