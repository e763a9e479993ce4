// The names and ids by which a source points at objects.

#include "core/conversion/passes.h"
#include "core/expression/printer.h"
#include "core/recognition/access.h"
#include "core/recognition/propertymapper.h"
#include "core/recognition/spelling.h"

namespace hearth::conversion {

using namespace form;
using namespace recognition;

bool isAnId(const ModuleConversion &job, const Expression &value)
{
    const Expression known = job.simplified(value, job.known);
    return job.ids.contains(value) || job.ids.contains(known)
        || seemsAnId(job.module, isBlank(known) ? value : known);
}

void tellIdsFromNames(InlinedModule &job)
{
    for (Resource resource : ElementList<Resource>(job.module.resources)) {
        if (const Expression name = resource.lookupName();
            resource.isStandIn() && !name.isNull() && isAnId(job, name)) {
            resource.set(resource.type().lookupKey(), {});
            resource.set(keys::existingId, name);
        } else if (resource.isStandIn() && resource.has(keys::existingId)
                   && resource.kind != kinds::volume
                   && !isAnId(job, resource.value(keys::existingId))) {
            resource.set(resource.type().lookupKey(), resource.properties.take(keys::existingId));
        }
        for (const Property &property : resource.type().properties) {
            const auto identified = [&](const Expression &item) -> Expression {
                const bool isKey = property.link == kinds::keyPair;
                if (job.module.resources.contains(item.target()) || isKey || item.holds<Member>()
                    || !isAnId(job, item))
                    return item;
                const ElementId id(resource.id.toString() + ':'
                                   + idFor(printExpression(item)).toString());
                job.module.resources.put(
                    {.id = id,
                     .kind = property.link,
                     .name = freeName(job.module, property.link, resource.name),
                     .properties = {{keys::existingId, item}},
                     .source = Source{.format = job.from, .form = Source::Form::Inline},
                     .origin = resource.drawn()});
                return Reference{id};
            };
            if (const Expression value = resource.value(property.key);
                property.byName && !value.isNull() && resource.source)
                resource.set(property.key,
                             property.list ? value.withChildren(identified) : identified(value));
        }
        job.module.resources.put(resource);
    }
}

void endStandIns(InlinedModule &job)
{
    for (const Resource &standIn : ElementList<Resource>(job.module.resources)) {
        const Expression handle = standIn.has(keys::existingId) ? standIn.value(keys::existingId)
                                                                : standIn.lookupName();
        const auto isDrawn = [&](const ElementId &id) {
            const Resource *other = job.module.resources.find(id);
            return other && !other->module && !other->isNative();
        };
        if (standIn.isStandIn() && std::ranges::any_of(handle.references(), isDrawn))
            removeResources(job.module, {standIn.id}, handle);
    }
}

void linkNamesakes(InlinedModule &job)
{
    const Module module = job.module;
    QHash<KindId, QList<const Resource *>> created;
    for (const Resource &resource : module.resources) {
        if (!resource.isExisting() && !leaderOf(resource) && !resource.has(keys::condition))
            created[resource.kind].append(&resource);
    }
    const auto namesake = [&](const KindId &kind, const Expression &name) {
        if (name.isNull())
            return name;
        for (const Resource *other : created.value(kind)) {
            if (job.simplified(other->value(keys::name), job.known)
                == job.simplified(name, job.known))
                return Expression(Reference{other->id});
        }
        return name;
    };
    job.module.resources.editEach([&](Resource &resource) {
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
            removeResources(job.module, {standIn.id}, own);
    }
}

} // namespace hearth::conversion
