#include "core/edits/removal.h"

#include "core/catalog/wellknown.h"
#include "core/edits/balanceroutputs.h"
#include "core/edits/nativeresources.h"
#include "core/model/addresses.h"
#include "core/model/expectations.h"
#include "core/model/modules.h"

#include <QSet>

namespace hearth {
namespace {

bool goesWithTarget(const Topology &topology, const Link &link)
{
    const Kind &kind = topology.design().resources.at(link.holder).type();
    const Property &property = *kind.property(link.key);
    // Remove it too. A rule that only lost its remote group would let everyone in.
    if (kind.role == Role::Wire || kind.role == Role::Part)
        return true;
    return property.home && (kind.role == Role::Frame || topology.ownerOf(link.holder));
}

QSet<ElementId> withDependants(const Topology &topology, QList<ElementId> pending)
{
    QSet<ElementId> doomed;
    while (!pending.isEmpty()) {
        const ElementId id = pending.takeLast();
        if (doomed.contains(id))
            continue;
        doomed.insert(id);
        pending += topology.partsOf(id);
        for (const Link &link : topology.linksTo(id)) {
            if (goesWithTarget(topology, link))
                pending.append(link.holder);
        }
    }
    return doomed;
}

} // namespace

Design removeModule(Design design, const ElementId &module)
{
    for (const ElementId &user : design.moduleIds()) {
        const Design view = moduleAsDesign(design, user);
        QList<ElementId> uses;
        for (const Resource &resource : view.resources) {
            if (resource.module == module)
                uses.append(resource.id);
        }
        design = mergeModuleBack(design, removeElements(view, uses));
    }
    design.modules.removeIf([&](const Module &each) { return each.id == module; });
    design.expectations = expectationsOf(design);
    return design;
}

Design unlink(Design design, const Link &link)
{
    if (link.key == keys::native)
        return withoutNativeLink(std::move(design), link.holder, link.target);
    Resource &holder = design.resources.edit(link.holder);
    QList<Expression> items = holder.value(link.key).items();
    if (items.removeAll(Expression(expr::Reference{link.target})) > 0)
        holder.set(link.key, expr::List{items});
    return design;
}

Design removeElements(const Design &design, const QList<ElementId> &ids)
{
    const Topology topology = topologyOf(design);
    QSet<ElementId> doomed = withDependants(topology, ids);
    doomed += balancerOutputsOf(design, doomed);

    Design result = design;
    for (const ElementId &id : doomed) {
        for (const Link &link : topology.linksTo(id))
            result = unlink(std::move(result), link);
        result.layout.remove(id);
    }
    const auto isDoomed = [&](const auto &element) { return doomed.contains(element.id); };
    result.resources.removeIf(isDoomed);
    result.parameters.removeIf(isDoomed);
    result.outputs.removeIf(isDoomed);
    result.expectations.removeIf([&](const Expectation &each) {
        return doomed.contains(each.from) || doomed.contains(each.to);
    });
    result.environments.removeIf(isDoomed);
    result.environments.editEach([&](Environment &environment) {
        environment.values.removeIf([&](QMap<ElementId, Expression>::iterator entry) {
            return doomed.contains(entry.key());
        });
    });
    for (const Link &mention : topology.mentions()) {
        if (mention.key == keys::dependsOn && doomed.contains(mention.target)
            && !doomed.contains(mention.holder))
            result = unlink(std::move(result), mention);
    }

    const auto orphan = [&](const Expression &node) {
        return doomed.contains(node.target()) ? unbind(design, node) : node;
    };
    result.transformValues([&](const Expression &value) {
        return value.isConstant() || (value.target() && !doomed.contains(value.target()))
            ? value
            : value.rewritten(orphan);
    });
    return result;
}

} // namespace hearth
