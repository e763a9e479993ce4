#include "core/infrastructure/infrastructure.h"

#include "core/diagram/routes.h"
#include "core/infrastructure/arrows.h"
#include "core/infrastructure/nodes.h"
#include "core/infrastructure/placing.h"
#include "core/infrastructure/wires.h"

namespace hearth::infrastructure {

View unplacedViewOf(const Design &design, const Options &options)
{
    View view{std::make_shared<const Deployment>(
        design, design.importedFrom().value_or(Target::Hcl), ElementId(), Extent::Possible)};
    const reach::Tracer tracer(*view.deployment, options.existingGroups);
    const Folds folds(*view.deployment);
    addNodes(view, folds, options);
    if (options.traffic)
        addArrows(view, tracer);
    else
        addWires(view, folds, tracer);
    return view;
}

View viewOf(const Design &design, const Options &options)
{
    View view = unplacedViewOf(design, options);
    constexpr int mostRoom = 4;
    constexpr qsizetype mostRetried = 300; // Wires.
    Routed routed = withRoutes(placed(view.diagram, 0));
    for (int room = 1;
         routed.isCrowded && room <= mostRoom && view.diagram.wires.size() <= mostRetried; ++room)
        routed = withRoutes(placed(view.diagram, room));
    view.diagram = routed.diagram;
    return view;
}

bool isDrawnAsDeployed(const Design &design)
{
    return !design.source && std::ranges::none_of(design.resources, [](const Resource &resource) {
        return bool(resource.module);
    });
}

QList<ElementId> trailOf(const ElementId &object)
{
    QList<ElementId> trail;
    for (const ObjectAddress::Step &step : ObjectAddress::fromId(object).steps)
        trail << drawnId(step.element);
    return trail.mid(0, trail.size() - 1);
}

ElementId useOf(const QList<ElementId> &trail)
{
    ObjectAddress address;
    for (const ElementId &use : trail)
        address = address + ObjectAddress::Step{use};
    return address.toId();
}

} // namespace hearth::infrastructure
