#include "importers/successors.h"

#include "core/expression/path.h"
#include "core/recognition/access.h"
#include "core/text/tr.h"

namespace hearth {

using namespace expr;

QList<Resource> Successors::ofType(const QString &type) const
{
    QList<Resource> found;
    for (const Resource &resource : m_module.resources) {
        if (resource.source->type == type)
            found.append(resource);
    }
    return found;
}

Resource *Successors::named(const Expression &value, const QString &type)
{
    const QList<ElementId> ids = value.references();
    const Resource *found = ids.size() == 1 ? m_module.resources.find(ids.first()) : nullptr;
    return found && found->source->type == type ? &m_module.resources.edit(found->id) : nullptr;
}

void Successors::retype(Resource &resource, const QString &type,
                        const QMap<QString, QString> &renamed)
{
    report(resource, resource.source->type, type);
    resource.source->type = type;
    const auto isTaken = [&](const QString &name) {
        return std::ranges::any_of(ofType(type), [&](const Resource &other) {
            return other.id != resource.id && other.source->name == name;
        });
    };
    resource.source->name = uniqueName(resource.source->name, isTaken);
    for (const auto &[old, now] : renamed.asKeyValueRange()) {
        if (const Expression value = resource.takeNative(old); !value.isNull() && !now.isEmpty())
            resource.setNative(now, value);
    }
    put(resource);
}

Resource &Successors::add(const Resource &beside, const QString &suffix, const QString &type,
                          const Map &arguments)
{
    Provenance source = *beside.source;
    source.type = type;
    source.name = uniqueName(source.name + suffix, [&](const QString &name) {
        return std::ranges::any_of(m_module.resources, [&](const Resource &other) {
            return other.source->name == name
                && (source.format == Target::Hot || other.source->type == type);
        });
    });
    Resource added = nativeResource(m_module, "successor " + type + '.' + source.name, source);
    for (const PropertyKey &key : {keys::count, keys::each, keys::condition, keys::dependsOn})
        added.set(key, beside.value(key));
    for (const auto &[key, value] : arguments.entries) {
        if (!value.isNull())
            added.setNative(key, value);
    }
    m_importer.place({added.id}, m_importer.placeOf({beside.id}));
    put(added);
    return m_module.resources.edit(added.id);
}

void Successors::report(const Resource &resource, const QString &retired, const QString &successor,
                        bool isNew)
{
    m_importer.warn(
        "retired-type", m_importer.placeOf({resource.id}),
        Tr::tr("%1: %2 is retired, so Hearth reads it as %3")
            .arg(resource.source->name, retired, successor),
        Tr::tr("To update your files, apply the fix in the Problems panel or run export --upgrade.")
            + (isNew ? ' '
                       + Tr::tr(
                           "If it is already deployed, changing the type replaces the resource.")
                     : QString()),
        resource.id);
}

Expression Successors::own(const Resource &resource, const QString &attribute)
{
    Path path{native::wholeOf(resource.id), {}};
    if (resource.isFrom(Target::Hcl) && (resource.has(keys::count) || resource.has(keys::each)))
        path.steps << Member{resource.has(keys::count) ? Member::Part::Index : Member::Part::Key};
    else if (resource.isFrom(Target::Hcl) && resource.has(keys::condition))
        path.steps << Number{0};
    if (!attribute.isEmpty())
        path.steps << Text{attribute};
    return path.toExpression();
}

void Successors::redirect(const ElementId &resource, const QStringList &steps,
                          const Expression &instead)
{
    const Module before = m_module;
    m_module.transformValues([&](const Expression &value) {
        return recognition::withAccesses(before, value, [&](const recognition::Access &access) {
            return access.resource->id == resource
                    && access.startsWith(QStringList{native::whole} + steps)
                ? Path{instead, access.steps.mid(steps.size() + 1)}.toExpression()
                : access.toExpression();
        });
    });
}

} // namespace hearth
