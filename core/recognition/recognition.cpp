#include "core/recognition/recognition.h"

#include "core/recognition/access.h"
#include "core/recognition/spelling.h"
#include "core/recognition/unfolding.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace hearth::recognition {

namespace {

/// The networks that routers and floating IPs use as external ones.
QSet<ElementId> usedAsExternal(const Module &module)
{
    QSet<ElementId> ids;
    for (const Resource &resource : module.resources) {
        const Expression pool = resource.isNative() && resource.source->type.contains("floatingip")
            ? resource.native("pool")
            : Expression();
        for (const ElementId &id :
             pool.references() + resource.native("external_network_id").references())
            ids.insert(id);
    }
    return ids;
}

/// A data source counts as an existing object if it goes by one name or id.
void recogniseLookup(Resource &resource, const Kind &kind)
{
    const QString idArgument = kind.lookup ? kind.lookup->hclId : "network_id";
    const bool byName = !isBlank(resource.native("name"));
    const bool byId = !byName && !isBlank(resource.native(idArgument));
    if (leaderOf(resource) || (!byName && !byId)
        || (!kind.lookup && kind.id != kinds::externalNetwork))
        return;
    resource.kind = kind.id;
    resource.set(byId ? keys::existingId : kind.lookupKey(),
                 resource.takeNative(byName ? "name" : idArgument));
}

void recogniseKind(Resource &resource, Target format, const QSet<ElementId> &external)
{
    const bool data = resource.source->type.startsWith(native::dataPrefix);
    const QString type = resource.source->type.mid(data ? native::dataPrefix.size() : 0);
    const auto found = std::ranges::find_if(catalog::all(), [&](const Kind &kind) {
        return kind.spelling[format].type == type && !kind.derived && !kind.existing
            && kind.id != kinds::autoscalingGroup;
    });
    if (found == catalog::all().end())
        return;

    const Expression externalId = resource.native(NativeKey::beside("external_id"));
    if (data) {
        const bool outside = found->id == kinds::network
            && (external.contains(resource.id)
                || resource.native("external") == expr::Boolean{true});
        recogniseLookup(resource, outside ? catalog::kind(kinds::externalNetwork) : *found);
    } else if (!externalId.isNull()) {
        if (found->lookup && found->lookup->external) {
            resource.kind = found->id;
            resource.set(keys::existingId, resource.takeNative(NativeKey::beside("external_id")));
        }
    } else if (found->id == kinds::network
               && !resource.native(NativeKey::block("segments")).isNull()) {
        resource.kind = kinds::providerNetwork;
    } else if (type == "OS::Heat::RandomString") {
        resource.kind = kinds::randomPassword; // Its name does not tell what it is used for.
    } else {
        resource.kind = found->id;
    }
    if (resource.kind != kinds::native)
        resource.source->type.clear();
}

void mapLifecycle(Resource &resource)
{
    if (!resource.type().property(keys::keep))
        return;
    const QString policy = NativeKey::beside("deletion_policy");
    if (resource.native(policy) == expr::Text{"Retain"}
        || resource.native(policy) == expr::Text{"retain"}) {
        resource.takeNative(policy);
        resource.set(keys::keep, expr::Boolean{true});
    }
    const QString block = NativeKey::block("lifecycle");
    expr::Map lifecycle{resource.native(block).items().value(0).entries()};
    if (lifecycle.take("prevent_destroy") == expr::Boolean{true}) {
        resource.takeNative(block);
        if (!lifecycle.entries.isEmpty())
            resource.setNative(block, expr::List{{lifecycle}});
        resource.set(keys::protect, expr::Boolean{true});
    }
}

void makeNamesUnique(Module &module)
{
    QSet<std::pair<KindId, QString>> taken;
    module.resources.editEach([&](Resource &resource) {
        resource.name = uniqueName(resource.name, [&](const QString &name) {
            return taken.contains({resource.kind, name});
        });
        taken.insert({resource.kind, resource.name});
    });
}

/// A native `OS::Nova::Server` becomes a server, with all its arguments still native.
void recogniseKinds(Module &module, Target format)
{
    const QSet<ElementId> external = usedAsExternal(module);
    module.resources.editEach([&](Resource &resource) {
        if (!resource.isNative())
            return;
        Resource known = resource;
        recogniseKind(known, format, external);
        // Some kinds can have no condition, for example.
        const auto fits = [&](const PropertyKey &key) { return known.type().property(key); };
        if (std::ranges::all_of(known.properties.keys(), fits))
            resource = known;
    });
}

/// A native `key_name: mykey` becomes the property `key_pair`.
void mapAllArguments(Module &module, Target format)
{
    PropertyMapper mapper(module, format);
    module.resources.editEach([&](Resource &resource) {
        if (!resource.source || resource.isNative() || resource.module || resource.isStandIn()
            || resource.kind == kinds::local)
            return;
        if (resource.kind == kinds::port && resource.hasForm(Provenance::Form::Inline))
            return;
        mapper.mapArguments(resource);
        mapLifecycle(resource);
    });
    mapper.addStandIns();
}

} // namespace

void recognise(Module &module, Target format)
{
    for (const auto pass : {recogniseKinds, tightenReferences, mapAllArguments, unfold})
        pass(module, format);
    makeNamesUnique(module);
}

} // namespace hearth::recognition
