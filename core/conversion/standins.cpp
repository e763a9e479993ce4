// The names and ids by which a source points at objects.

#include "core/conversion/moduleuses.h"
#include "core/conversion/passes.h"
#include "core/expression/printer.h"
#include "core/recognition/access.h"
#include "core/recognition/propertymapper.h"
#include "core/recognition/spelling.h"
#include "core/recognition/userindex.h"
#include "core/text/tr.h"
#include <QRegularExpression>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

bool isAnId(const ModuleConversion &job, const Expression &value)
{
    if (value.call("tostring"))
        return isAnId(job, value.children().value(0));
    const Expression known = job.simplified(value, job.known);
    return job.ids.contains(value) || job.ids.contains(known)
        || seemsAnId(job.module, isBlank(known) ? value : known);
}

void refuseIfName(ModuleConversion &job, const Subject &subject, const Expression &value)
{
    static const QRegularExpression id(R"(\A(?:[[:xdigit:]]{4}-?){8}\z)");
    if (const QString now = literalOf<QString>(job.presentValue(value)).value_or("");
        !now.isEmpty() && !now.contains(id)) {
        job.refuse(subject, Tr::tr("a name in “%1”").arg(subject.property.toString()),
                   Tr::tr("Give the object's id."));
    }
}

void refuseNamesWithoutLookups(InlinedModule &job)
{
    const Module module = job.module;
    for (const Resource &resource : module.resources) {
        for (const Property &property : resource.type().properties) {
            if (!property.isLink() || property.byName || resource.module || !resource.source)
                continue;
            const Resource *linked = module.linked(resource, property.key);
            for (const Expression &item :
                 (linked && linked->isStandIn() ? linked->value(keys::existingId)
                                                : resource.value(property.key))
                     .items())
                refuseIfName(job, {resource.id, property.key}, item);
        }
    }
}

bool holdsNameForId(const ModuleConversion &job, const Expression &value)
{
    bool found = std::ranges::any_of(
        value.references(), [&](const ElementId &id) { return job.namesForIds.contains(id); });
    withAccesses(job.module, value, [&](const Access &access) {
        const Resource &resource = *access.resource;
        if (resource.module) {
            found |= job.uses->givesNameForId(
                job, resource, literalOf<QString>(access.steps.value(0)).value_or(""));
        } else if (access.steps.isEmpty() && resource.type().spelling.hcl.reference.isEmpty()) {
            found |= !resource.lookupName().isNull();
        }
        return access.object;
    });
    return found;
}

void refuseNamesForIds(CatalogedModule &job)
{
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        const Resource *holder = job.module.resources.find(subject.element);
        const bool isShown = !holder && !job.module.id;
        if ((!isShown && !(holder && isData(*holder, subject.property)))
            || !holdsNameForId(job, value))
            return value;
        if (!isShown) {
            return job.refuse(subject, Tr::tr("the id of an object that is looked up by its name"),
                              Tr::tr("Pass the id in as a variable."));
        }
        job.warn(subject, "no-equivalent",
                 Tr::tr("HOT cannot look objects up, so the export gives the object's name instead "
                        "of its id"),
                 Tr::tr("Check anything that uses this value."));
        return value;
    });
}

bool isData(const Resource &holder, const PropertyKey &key)
{
    return !holder.module && !holder.isExisting()
        && QList{keys::userData,
                 keys::parts,
                 keys::metadata,
                 keys::name,
                 keys::tags,
                 keys::records,
                 PropertyKey("description")}
               .contains(key);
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
                const bool goesAsItIs
                    = QList{kinds::keyPair, kinds::secret, kinds::volumeType}.contains(
                        property.link);
                if (job.module.resources.contains(item.target()) || goesAsItIs
                    || item.holds<Member>() || !isAnId(job, item))
                    return item;
                const ElementId id(resource.id.toString() + ':'
                                   + idFor(printExpression(item)).toString());
                job.module.resources.put(
                    {.id = id,
                     .kind = property.link,
                     .name = freeName(job.module, property.link, resource.name),
                     .properties = {{keys::existingId, item}},
                     .source = Provenance{.format = job.from, .form = Provenance::Form::Inline},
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
    UserIndex index(job.module);
    for (const Resource &standIn : ElementList<Resource>(job.module.resources)) {
        const Expression handle = standIn.lookupValue();
        const auto isDrawn = [&](const ElementId &id) {
            const Resource *other = job.module.resources.find(id);
            return other && !other->module && !other->isNative() && !index.isRemoved(id);
        };
        if (standIn.isStandIn() && std::ranges::any_of(handle.references(), isDrawn))
            index.remove(standIn.id, handle);
    }
    index.finish();
}

void linkNamesakes(InlinedModule &job)
{
    const Module module = job.module;
    QHash<KindId, QList<const Resource *>> created;
    for (const Resource &resource : module.resources) {
        if (!resource.isExisting() && !leaderOf(resource) && !resource.has(keys::condition))
            created[resource.kind].append(&resource);
    }
    // Equal names have equal words, so only those need comparing.
    QHash<std::pair<KindId, QString>, QList<const Resource *>> byWords;
    const auto wordsOf = [&](const Expression &name) {
        QString words;
        for (const Expression &part : job.simplified(name, job.known).parts())
            words += part.as<Text>() ? part.as<Text>()->value : part.subject().toString();
        return words;
    };
    const auto namesake = [&](const ElementId &user, const KindId &kind, const Expression &name) {
        if (name.isNull())
            return name;
        for (const Resource *other : created.take(kind))
            byWords[{kind, wordsOf(other->value(keys::name))}].append(other);
        for (const Resource *other : byWords.value({kind, wordsOf(name)})) {
            const Expression own = other->value(keys::name);
            if (job.simplified(own, job.known) != job.simplified(name, job.known))
                continue;
            if (own != name)
                job.fix({user}, job.knownIn(List{{own, name}}));
            return Expression(Reference{other->id});
        }
        return name;
    };
    job.module.resources.editEach([&](Resource &resource) {
        for (const Property &property : resource.type().properties) {
            const auto linked = [&](const Expression &name) {
                return namesake(resource.id, property.link, name);
            };
            if (const Expression value = resource.value(property.key);
                property.byName && !value.isNull())
                resource.set(property.key,
                             value.as<List>() ? value.withChildren(linked) : linked(value));
        }
    });
    UserIndex index(job.module);
    for (const Resource &standIn : module.resources) {
        const Expression name = standIn.isStandIn() ? standIn.lookupName() : Expression();
        if (const Expression own = namesake(standIn.id, standIn.kind, name); own != name)
            index.remove(standIn.id, own);
    }
    index.finish();
}

} // namespace hearth::conversion
