#include "core/infrastructure/wires.h"

namespace hearth::infrastructure {
namespace {

/// What the object is attached to in the cloud, as against what it only takes a value from.
QList<ElementId> attachmentsOf(const Resource &object, const Folds &folds,
                               const reach::Tracer &tracer)
{
    QList<ElementId> ids;
    if (object.kind == kinds::port || object.kind == kinds::loadBalancer) {
        for (const Resource *place : folds.placesOf(object))
            ids << place->id;
        return ids + object.value(keys::addressPairs).references();
    }
    if (object.kind == kinds::poolMember) {
        const Resource *host = tracer.hostOf(object);
        return host ? QList{host->id} : object.value(keys::address).references();
    }
    // Where the design has the router between the two, that shows the way.
    if (const Resource *user = folds.shownAs(object);
        object.kind == kinds::floatingIp && user != &object) {
        const Resource *home = folds.homeOf(*user);
        if (home && !tracer.deployment().plan().routersOn(*home).isEmpty())
            return {};
    }
    if (object.isNative())
        return object.value(keys::native).references() + object.value(keys::written).references();
    for (const Property &property : object.type().properties) {
        const bool isImplied = property.key == keys::network && object.has(keys::subnet);
        if ((property.isLink() && !property.common && !isImplied
             && catalog::kind(property.link).role != Role::Chip)
            || property.key == keys::records)
            ids += object.value(property.key).references();
    }
    return ids;
}

/// A conversion drops the arguments that only one tool has, and with them what those name.
QList<ElementId> attachmentsInSource(const Resource &object, const Deployment &deployment,
                                     const QMultiHash<ElementId, const Resource *> &natives)
{
    const Resource *drawn = natives.isEmpty() ? nullptr : deployment.drawnAs(object);
    QList<ElementId> ids;
    for (const ElementId &id :
         drawn ? drawn->value(keys::native).references() : QList<ElementId>()) {
        for (const Resource *other : natives.values(id)) {
            if (trailOf(other->id) == trailOf(object.id))
                ids << other->id;
        }
    }
    return ids;
}

/// Servers of one subnet that are on the same further networks share one bundle.
void bundleFurtherNetworks(Diagram &diagram)
{
    QHash<ElementId, QStringList> networks;
    for (const Wire &wire : std::as_const(diagram.wires)) {
        if (wire.meaning == Wire::Meaning::FurtherNetwork)
            networks[wire.from] << wire.to.toString();
    }
    for (Wire &wire : diagram.wires) {
        if (wire.meaning != Wire::Meaning::FurtherNetwork)
            continue;
        QStringList &own = networks[wire.from];
        own.sort();
        wire.bundle = (own.size() > 1 ? diagram.nodes.at(wire.from).frame.toString() : QString())
            + " on " + own.join(' ');
    }
}

} // namespace

void addWires(View &view, const Folds &folds, const reach::Tracer &tracer)
{
    Diagram &diagram = view.diagram;
    QSet<std::pair<ElementId, ElementId>> joined;
    QMultiHash<ElementId, const Resource *> natives;
    for (const Resource *object : view.deployment->design().resourcesOf(kinds::native))
        natives.insert(object->drawn(), object);
    for (const Resource &object : view.deployment->design().resources) {
        const Node *from = diagram.nodes.find(diagram.hosts.value(object.id));
        for (const ElementId &id : from ? attachmentsOf(object, folds, tracer)
                     + attachmentsInSource(object, *view.deployment, natives)
                                        : QList<ElementId>()) {
            const Node *to = diagram.nodes.find(diagram.hosts.value(id));
            if (!to || diagram.isWithin(*from, to->id) || diagram.isWithin(*to, from->id)
                || joined.contains({from->id, to->id}))
                continue;
            joined << std::pair(from->id, to->id) << std::pair(to->id, from->id);
            using enum Wire::Meaning;
            const Wire::Meaning meaning = object.kind == kinds::poolMember ? Member
                : to->isFrame() && object.kind == kinds::port && from->kind != kinds::router
                ? FurtherNetwork
                : Link;
            const bool fansOut
                = meaning == Member || (from->kind == kinds::router && to->kind == kinds::subnet);
            diagram.wires.append(
                {.link = {from->id, {}, to->id},
                 .from = from->id,
                 .to = to->id,
                 .resource = {},
                 .hue = meaning == Member        ? Hue::Teal
                     : meaning == FurtherNetwork ? Hue::Green
                                                 : Hue::Blue,
                 .shown = Wire::Shown::Always,
                 .meaning = meaning,
                 .bundle = fansOut ? "from " + from->id.toString() : "to " + to->id.toString()});
        }
    }
    bundleFurtherNetworks(diagram);
}

} // namespace hearth::infrastructure
