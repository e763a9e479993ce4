#include "core/edits/fixes.h"

#include "core/catalog/wellknown.h"
#include "core/diagram/layout.h"
#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/edits/parameters.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/model/modules.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"

namespace hearth::fixes {
namespace {

bool takesRouter(const Deployment &deployment, const Resource &subnet)
{
    return subnet.known<bool>(keys::noGateway) != true
        && deployment.plan().routersOn(subnet).isEmpty();
}

} // namespace

Fix inModule(const QString &title, const QList<ElementId> &resources, const Edit &edit)
{
    const auto apply = [resources, edit](const Design &design) {
        const Design view = moduleAsDesign(design, design.moduleOf(resources.first()).id);
        if (!std::ranges::all_of(resources, [&](const ElementId &id) { return view.holds(id); }))
            return design;
        return mergeModuleBack(design, makeRoom(buildDiagram(view), edit(view)));
    };
    return {title, apply};
}

Fix edit(const Deployment &deployment, const QString &title, const Objects &objects,
         const Edit &edit)
{
    const Module &module = deployment.drawnModuleOf(objects.first()->drawn());
    QList<ElementId> ids;
    for (const Resource *object : objects) {
        if (!deployment.drawnAs(*object) || !module.holds(object->drawn()))
            return {};
        ids.append(object->drawn());
    }
    return inModule(title, ids, edit);
}

Fix set(const Deployment &deployment, const QString &title, const Resource &object,
        const PropertyKey &key, const Expression &value)
{
    const Resource *drawn = deployment.drawnAs(object);
    const Design &design = deployment.drawn();
    // A source may give the value in a form that stayed native.
    if (!drawn
        || (!drawn->has(key) && drawn->source
            && !drawn
                    ->native(recognition::nativeKeyOf(
                        drawn->type().property(key)->mapping[drawn->source->format].path,
                        drawn->source->format))
                    .isNull()))
        return {};
    if (drawn->value(key).isConstant()) {
        return inModule(title, {drawn->id}, [id = drawn->id, key, value](const Design &view) {
            return setProperties(view, id, {{key, value}});
        });
    }

    // Do not change a parameter that something else also uses, since its value may be right there.
    const Parameter *parameter = design.parameters.find(drawn->link(key));
    const auto isOtherUser = [&](const Resource &other) {
        return other.references().count(parameter->id) > (other.id == drawn->id ? 1 : 0);
    };
    if (!parameter || !parameter->takes(value) || !brokenConstraint(*parameter, value).isEmpty()
        || std::ranges::any_of(design.resources, isOtherUser))
        return {};
    const ElementId shown = deployment.environment();
    const ElementId environment
        = parameterValue(design, shown, parameter->id).isNull() ? ElementId() : shown;
    return inModule(title, {parameter->id},
                    [environment, id = parameter->id, value](const Design &view) {
                        return environment && !view.environments.contains(environment)
                            ? view
                            : setParameterValue(view, environment, id, value);
                    });
}

Fix together(const QList<Fix> &steps)
{
    if (steps.isEmpty() || steps.contains(Fix()))
        return {};
    return {steps.first().title, [steps](Design design) {
                for (const Fix &step : steps)
                    design = step.apply(design);
                return design;
            }};
}

Fix clear(const Deployment &deployment, const QString &title, const Resource &object,
          const QList<PropertyKey> &keys)
{
    const Resource *drawn = deployment.drawnAs(object);
    PropertyMap nothing;
    for (const PropertyKey &key : keys) {
        if (drawn && drawn->has(key))
            nothing.insert(key, {});
    }
    if (nothing.isEmpty())
        return {};
    return inModule(title, {drawn->id}, [id = drawn->id, nothing](const Design &view) {
        return setProperties(view, id, nothing);
    });
}

Fix remove(const Deployment &deployment, const Resource &object)
{
    if (!isSoleCopy(deployment, object))
        return {};
    return edit(deployment, Tr::tr("Remove %1").arg(object.name), {&object},
                [id = object.drawn()](const Design &view) { return removeElements(view, {id}); });
}

Fix wire(const Deployment &deployment, const QString &title, const Resource &a, const Resource &b)
{
    return edit(deployment, title, {&a, &b}, [a = a.drawn(), b = b.drawn()](const Design &view) {
        return connected(view, a, b);
    });
}

bool isSoleCopy(const Deployment &deployment, const Resource &object)
{
    const auto isCopy = [&](const Resource &other) {
        return other.kind == object.kind && other.drawn() == object.drawn();
    };
    return object.id == object.drawn()
        || std::ranges::count_if(deployment.design().resources, isCopy) == 1;
}

Fix addSubnet(const Deployment &deployment, const Resource &network)
{
    return edit(
        deployment, Tr::tr("Add a subnet"), {&network}, [id = network.drawn()](const Design &view) {
            Added subnet = addResource(view, kinds::subnet, {{keys::network, expr::Reference{id}}});
            for (const Resource *port : view.resourcesOf(kinds::port)) {
                if (port->link(keys::network) == id)
                    subnet.design.resources.edit(port->id).set(keys::subnet,
                                                               expr::Reference{subnet.id});
            }
            return subnet.design;
        });
}

Fix giveGateway(const Deployment &deployment, const Resource &subnet)
{
    // The pools may hold the first address.
    if (subnet.has(keys::pools))
        return {};
    return edit(deployment, Tr::tr("Give %1 a gateway").arg(subnet.name), {&subnet},
                [id = subnet.drawn()](Design view) {
                    view.resources.edit(id).set(keys::noGateway, {});
                    view.resources.edit(id).takeNative("gateway_ip");
                    return view;
                });
}

Fix attach(const Deployment &deployment, const Resource &subnet, const Resource &router)
{
    const auto overlaps
        = [range = subnet.known<Cidr>(keys::cidr)](const AddressAssignment &assignment) {
              const auto other = assignment.subnet->known<Cidr>(keys::cidr);
              return range && other && range->overlaps(*other);
          };
    if (!takesRouter(deployment, subnet) || !isSoleCopy(deployment, router)
        || !isSoleCopy(deployment, subnet)
        || std::ranges::any_of(deployment.plan().assignmentsOf(router), overlaps))
        return {};
    return wire(deployment, Tr::tr("Attach %1 to %2").arg(subnet.name, router.name), router,
                subnet);
}

Fix routeOut(const Deployment &deployment, const Resource &subnet, const Resource &external)
{
    for (const AddressAssignment &assignment : deployment.plan().routersOn(subnet)) {
        if (!assignment.router->has(keys::externalNetwork))
            return wire(deployment,
                        Tr::tr("Wire %1 to %2").arg(assignment.router->name, external.name),
                        *assignment.router, external);
    }
    for (const Resource *router : deployment.objects(kinds::router)) {
        if (const Fix fix
            = deployment.mayLeadTo(*router, external) ? attach(deployment, subnet, *router) : Fix())
            return fix;
    }
    if (!takesRouter(deployment, subnet) || !isSoleCopy(deployment, subnet))
        return {};
    return edit(deployment, Tr::tr("Add a router"), {&subnet, &external},
                [in = subnet.drawn(), out = external.drawn()](const Design &view) {
                    const Added router = addCardBelow(view, out, kinds::router);
                    return connected(connected(router.design, router.id, out), router.id, in);
                });
}

} // namespace hearth::fixes
