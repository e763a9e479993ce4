// The names and ids by which a source points at objects.

#include "core/expression/printer.h"
#include "core/forms/absorber.h"
#include "core/forms/access.h"
#include "core/forms/spelling.h"
#include "core/forms/workpiece.h"

namespace hearth::forms {

using namespace form;

bool isAnId(const Workpiece &piece, const Expression &value)
{
    if (piece.ids.contains(value.target()))
        return true;
    const Expression known = piece.simplified(value, piece.known);
    return seemsAnId(piece.module, isBlank(known) ? value : known);
}

void tellIdsFromNames(Workpiece &piece)
{
    for (Resource resource : ElementList<Resource>(piece.module.resources)) {
        if (const Expression name = resource.lookupName();
            resource.isStandIn() && !name.isNull() && isAnId(piece, name)) {
            resource.set(resource.type().lookupKey(), {});
            resource.set(keys::existingId, name);
        } else if (resource.isStandIn() && resource.has(keys::existingId)
                   && resource.kind != kinds::volume
                   && !isAnId(piece, resource.value(keys::existingId))) {
            resource.set(resource.type().lookupKey(), resource.properties.take(keys::existingId));
        }
        for (const Property &property : resource.type().properties) {
            const auto identified = [&](const Expression &item) -> Expression {
                const bool isKey = property.link == kinds::keyPair;
                if (piece.module.resources.contains(item.target()) || isKey || item.holds<Member>()
                    || !isAnId(piece, item))
                    return item;
                const ElementId id(resource.id.toString() + ':'
                                   + idFor(printExpression(item)).toString());
                piece.module.resources.put(
                    {.id = id,
                     .kind = property.link,
                     .name = freeName(piece.module, property.link, resource.name),
                     .properties = {{keys::existingId, item}},
                     .source = Source{.format = piece.from, .form = Source::Form::Inline},
                     .origin = resource.drawn()});
                return Reference{id};
            };
            if (const Expression value = resource.value(property.key);
                property.byName && !value.isNull() && resource.source)
                resource.set(property.key,
                             property.list ? value.withChildren(identified) : identified(value));
        }
        piece.module.resources.put(resource);
    }
}

void endStandIns(Workpiece &piece)
{
    for (const Resource &standIn : ElementList<Resource>(piece.module.resources)) {
        const Expression handle = standIn.has(keys::existingId) ? standIn.value(keys::existingId)
                                                                : standIn.lookupName();
        const auto isDrawn = [&](const ElementId &id) {
            const Resource *other = piece.module.resources.find(id);
            return other && !other->module && !other->isNative();
        };
        if (standIn.isStandIn() && std::ranges::any_of(handle.references(), isDrawn))
            piece.remove({standIn.id}, handle);
    }
}

void linkNamesakes(Workpiece &piece)
{
    const Module module = piece.module;
    QHash<KindId, QList<const Resource *>> created;
    for (const Resource &resource : module.resources) {
        if (!resource.isExisting() && !leaderOf(resource) && !resource.has(keys::condition))
            created[resource.kind].append(&resource);
    }
    const auto namesake = [&](const KindId &kind, const Expression &name) {
        if (name.isNull())
            return name;
        for (const Resource *other : created.value(kind)) {
            if (piece.simplified(other->value(keys::name), piece.known)
                == piece.simplified(name, piece.known))
                return Expression(Reference{other->id});
        }
        return name;
    };
    piece.module.resources.editEach([&](Resource &resource) {
        for (const Property &property : resource.type().properties) {
            const auto linked
                = [&](const Expression &name) { return namesake(property.link, name); };
            if (const Expression value = resource.value(property.key);
                property.byName && !value.isNull())
                resource.set(property.key,
                             value.as<List>() ? value.withChildren(linked) : linked(value));
        }
    });
    for (const Resource &standIn : module.resources) {
        const Expression name = standIn.isStandIn() ? standIn.lookupName() : Expression();
        if (const Expression own = namesake(standIn.kind, name); own != name)
            piece.remove({standIn.id}, own);
    }
}

} // namespace hearth::forms
