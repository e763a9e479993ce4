#include "core/deployment/identity.h"

#include "core/expression/printer.h"
#include "core/model/addresses.h"

namespace hearth {
namespace {

/// Regions and provider aliases are separate name spaces.
bool mayHaveSeveralRegions(const Design &drawn)
{
    QSet<QString> regions;
    for (const ElementId &id : drawn.moduleIds()) {
        const Module &module = drawn.moduleAt(id);
        for (const Resource &resource : module.resources) {
            const Expression region = resource.native("region");
            if (!resource.native("provider").isNull() || !resource.native("providers").isNull()
                || region.holds<form::Member>())
                return true;
            if (!region.isNull())
                regions.insert(printExpression(unbind(module, region)));
        }
    }
    return regions.size() > 1;
}

/// Equal for the names or ids of one object; empty if the value is not known well enough to tell.
QString identityOf(const Design &objects, const Resource &object, Expression handle)
{
    if (const auto *attribute = handle.as<form::Attribute>();
        attribute && attribute->name == "name" && objects.resources.contains(handle.subject()))
        handle = objects.resources.at(handle.subject()).value(keys::name);
    if (handle.isNull() || handle == form::Text{} || handle.holds<form::Name>()
        || handle.holds<form::Call>())
        return {};
    const KindId kind = object.kind == kinds::providerNetwork ? kinds::network : object.kind;
    return kind.toString() + ' ' + printExpression(unbind(objects, handle));
}

} // namespace

Unrolled withEachObjectOnce(Unrolled unrolled, const Design &drawn)
{
    static const QSet<KindId> shared
        = {kinds::externalNetwork, kinds::network, kinds::providerNetwork, kinds::port,
           kinds::router,          kinds::subnet,  kinds::securityGroup};
    Design &objects = unrolled.design;
    QList<const Resource *> lookups;
    for (const Resource &object : objects.resources) {
        if (object.isExisting() && shared.contains(object.kind))
            lookups << &object;
    }
    if (lookups.isEmpty() || mayHaveSeveralRegions(drawn))
        return unrolled;

    QMultiHash<QString, ElementId> bearers;
    for (const Resource &object : objects.resources) {
        if (!object.isExisting() && shared.contains(object.kind))
            bearers.insert(identityOf(objects, object, object.value(keys::name)), object.id);
    }
    QHash<ElementId, ElementId> same;
    for (const Resource *lookup : std::as_const(lookups)) {
        const QString identity = identityOf(objects, *lookup, lookup->lookupValue());
        if (!bearers.contains(identity))
            bearers.insert(identity, lookup->id);
        else if (!identity.isEmpty() && bearers.count(identity) == 1)
            same.insert(lookup->id, bearers.value(identity));
    }
    if (same.isEmpty())
        return unrolled;
    objects.resources.removeIf([&](const Resource &object) { return same.contains(object.id); });
    objects.transformValues([&](const Expression &value) {
        return value.rewritten([&](const Expression &node) {
            return same.contains(node.target()) ? form::Reference{same[node.target()]} : node;
        });
    });
    return unrolled;
}

} // namespace hearth
