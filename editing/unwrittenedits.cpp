#include "editing/unwrittenedits.h"

#include "core/catalog/wellknown.h"
#include "core/recognition/spelling.h"
#include "core/text/tr.h"
#include "core/text/yamlediting.h"

namespace hearth::editing {
namespace {

/// Whether the writer may pass over the difference between two values.
bool meansNothing(const Property &property, const Expression &was, const Expression &is)
{
    const auto bare = [&](const Expression &value) {
        const Expression filled = value.rewritten([](const Expression &node) -> Expression {
            expr::Map map{node.entries()};
            map.entries.removeIf(
                [](const auto &entry) { return recognition::isBlank(entry.second); });
            expr::List list{node.as<expr::List>() ? node.items() : QList<Expression>()};
            list.items.removeIf(recognition::isBlank);
            return node.as<expr::Map>() ? map
                : node.as<expr::List>() ? list
                : node.as<expr::Text>() ? expr::Text{node.as<expr::Text>()->value.simplified()}
                                        : node;
        });
        return recognition::isBlank(filled) || filled == expr::Boolean{property.onByDefault}
            ? Expression()
            : filled;
    };
    return bare(is).isNull() || bare(is) == bare(was);
}

/// Empty if there is none.
QString unwrittenPartOf(const Module &before, const Module &after)
{
    if (!before.id && before.name != after.name)
        return Tr::tr("the design's name");
    if (before.description.trimmed() != after.description.trimmed())
        return Tr::tr("a description of the design");
    for (Parameter parameter : after.parameters) {
        const Parameter *old = before.parameters.find(parameter.id);
        parameter.description = parameter.description.trimmed();
        if (old && parameter != *old
            && (parameter.label != old->label || parameter.group != old->group
                || parameter.defaultValue != old->defaultValue))
            return Tr::tr("that part of the parameter %1").arg(parameter.name);
    }
    for (const Resource &resource : after.resources) {
        const Resource *old = before.resources.find(resource.id);
        if (resource.isExisting() || resource.type().isAnnotation())
            continue;
        if (!old && !resource.type().category.isEmpty()
            && resource.type().spelling[*before.source].type.isEmpty()
            && !resource.type().property(keys::content) && !resource.type().property(keys::parts))
            return Tr::tr("this %1").arg(resource.type().noun());
        for (const Property &property :
             old ? resource.type().properties : std::vector<Property>()) {
            if (resource.uses(property)
                && !meansNothing(property, old->value(property.key), resource.value(property.key)))
                return Tr::tr("“%1” of %2").arg(property.label, resource.name);
        }
    }
    return {};
}

} // namespace

Result<> checkNeedsNoText(const Design &before, const Design &after)
{
    QString part = before.settings != after.settings ? Tr::tr("that setting") : QString();
    if (before.environments.size() > after.environments.size()
        || !std::ranges::equal(before.environments, after.environments, {}, &Environment::name,
                               &Environment::name)) {
        return refusedEdit(
            Tr::tr("Each environment is a file, and Hearth does not rename or remove those files"),
            Tr::tr("Rename or remove the file outside Hearth."));
    }
    for (const ElementId &id : after.moduleIds()) {
        if (const Module *old = id ? before.modules.find(id) : &before;
            old && old->source && part.isEmpty())
            part = unwrittenPartOf(*old, after.moduleAt(id));
    }
    if (part.isEmpty())
        return {};
    return refusedEdit(Tr::tr("Your %1 files cannot store %2").arg(toString(*before.source), part),
                       Tr::tr("To keep it, use Save As to turn the files into a Hearth design."));
}

} // namespace hearth::editing
