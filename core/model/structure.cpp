#include "core/model/structure.h"

namespace hearth {
namespace {

bool isSingleValue(const Property &property)
{
    if (property.common)
        return property.key == keys::notes || property.key == keys::colour;
    if (property.isLink())
        return property.byName && !property.list && catalog::kind(property.link).role != Role::Chip;
    return !property.list && property.type != PropertyType::Data;
}

bool differOnlyInValues(const Resource &a, const Resource &b)
{
    const auto isAlike = [&](const Property &property) {
        const Expression was = a.value(property.key);
        const Expression is = b.value(property.key);
        return was == is
            || (isSingleValue(property) && was.references() == is.references()
                && was.target() == is.target());
    };
    return !a.module && a.kind != kinds::local && !a.isExisting()
        && std::ranges::all_of(a.type().properties, isAlike);
}

} // namespace

bool haveSameStructure(const Module &a, const Module &b)
{
    return changedValuesBetween(a, b).has_value();
}

std::optional<QList<ElementId>> changedValuesBetween(const Module &a, const Module &b)
{
    QList<ElementId> changed;
    const auto areBuiltAlike = [&](const Resource &was, const Resource &is) {
        if (std::tie(was.id, was.kind, was.name, was.module, was.signature, was.source)
            != std::tie(is.id, is.kind, is.name, is.module, is.signature, is.source))
            return false;
        if (was.properties == is.properties)
            return true;
        changed << is.id;
        return differOnlyInValues(was, is);
    };
    if (a.id == b.id && a.parameters == b.parameters && a.native == b.native && a.source == b.source
        && std::ranges::equal(a.resources, b.resources, areBuiltAlike))
        return changed;
    return {};
}

} // namespace hearth
