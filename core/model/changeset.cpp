#include "core/model/changeset.h"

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
    return std::tie(a.kind, a.name, a.module, a.signature, a.source)
        == std::tie(b.kind, b.name, b.module, b.signature, b.source)
        && !a.module && a.kind != kinds::local && !a.isExisting()
        && std::ranges::all_of(a.type().properties, isAlike);
}

} // namespace

ChangeSet::ChangeSet(const Module &before, const Module &after)
    : resources(after.resources.differencesFrom(before.resources))
    , parameters(after.parameters.differencesFrom(before.parameters))
    , outputs(after.outputs.differencesFrom(before.outputs))
    , isLocal(std::tie(before.id, before.source, before.native, before.files)
                  == std::tie(after.id, after.source, after.native, after.files)
              && after.resources.isOrderedLike(before.resources))
{
}

bool haveSameStructure(const Module &a, const Module &b)
{
    const ChangeSet changes(a, b);
    return changes.isLocal && changes.parameters.isEmpty()
        && std::ranges::all_of(changes.resources, [&](const ElementId &id) {
               const Resource *was = a.resources.find(id);
               const Resource *is = b.resources.find(id);
               return was && is && differOnlyInValues(*was, *is);
           });
}

} // namespace hearth
