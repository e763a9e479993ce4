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
                || region.holds<expr::Member>())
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
    if (const auto *attribute = handle.as<expr::Attribute>();
        attribute && attribute->name == "name" && objects.resources.contains(handle.subject()))
        handle = objects.resources.at(handle.subject()).value(keys::name);
    if (handle.isNull() || handle == expr::Text{} || handle.holds<expr::Name>()
        || handle.holds<expr::Call>())
        return {};
    const KindId kind = object.kind == kinds::providerNetwork ? kinds::network : object.kind;
    return kind.toString() + ' ' + printExpression(unbind(objects, handle));
}

void replaceObjects(Design &objects, const QHash<ElementId, ElementId> &same)
{
    if (same.isEmpty())
        return;
    objects.resources.removeIf([&](const Resource &object) { return same.contains(object.id); });
    objects.transformValues([&](const Expression &value) {
        return value.rewritten([&](const Expression &node) {
            return same.contains(node.target()) ? expr::Reference{same[node.target()]} : node;
        });
    });
}

/// The objects that a source declares along with their ids, by `external_id` or an `import` block.
QHash<QString, ElementId> objectsByCloudId(const Design &objects, const Design &drawn)
{
    QHash<QString, QString> imported; // By address.
    for (const Expression &block : drawn.native.field(NativeKey::block("import")).items()) {
        const Result<Expression> id = evaluate(block.field("id"), drawn.knownValues());
        if (const auto to = HclCode::of(block.field("to")); to && id)
            imported.insert(to->text, literalOf<QString>(*id).value_or(""));
    }
    QHash<QString, ElementId> found;
    for (const Resource &object : objects.resources) {
        const Resource *own = drawn.resources.find(object.id);
        if (object.isExisting() && object.source && !object.isStandIn())
            found.insert(object.known<QString>(keys::existingId).value_or(""), object.id);
        else if (own && own->isFrom(Target::Hcl) && !imported.isEmpty())
            found.insert(imported.value(own->type().spelling.hcl.type + '.' + own->source->name),
                         object.id);
    }
    found.remove({});
    return found;
}

void wireLiteralIds(Design &objects, const Design &drawn)
{
    const QHash<QString, ElementId> declared = objectsByCloudId(objects, drawn);
    if (declared.isEmpty())
        return;
    const Design given = objects;
    const auto named = [&](const Expression &id, const KindId &kind) {
        const Resource *object
            = given.resources.find(declared.value(literalOf<QString>(id).value_or("")));
        return object && object->kind == kind ? expr::Reference{object->id} : id;
    };
    QHash<ElementId, ElementId> same;
    objects.resources.editEach([&](Resource &object) {
        if (const ElementId own = named(object.value(keys::existingId), object.kind).target();
            own && object.isStandIn())
            same.insert(object.id, own);
        for (const Property &property : object.type().properties) {
            if (const Expression value = object.value(property.key);
                property.isLink() && value.as<expr::Text>())
                object.set(property.key, named(value, property.link));
        }
    });
    replaceObjects(objects, same);
}

} // namespace

Unrolled withEachObjectOnce(Unrolled unrolled, const Design &drawn)
{
    static const QSet<KindId> shared
        = {kinds::externalNetwork, kinds::network, kinds::providerNetwork, kinds::port,
           kinds::router,          kinds::subnet,  kinds::securityGroup};
    Design &objects = unrolled.design;
    if (drawn.source)
        wireLiteralIds(objects, drawn);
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
    replaceObjects(objects, same);
    return unrolled;
}

} // namespace hearth
