#include "core/model/structure.h"

namespace hearth {
namespace {

bool isSingleValue(const Property &property)
{
    return property.common
        ? property.key == keys::notes || property.key == keys::colour
        : !property.isLink() && !property.list && property.type != PropertyType::Data;
}

bool areBuiltAlike(const Resource &a, const Resource &b)
{
    const auto isSame = [&](const Property &property) {
        return isSingleValue(property) || a.value(property.key) == b.value(property.key);
    };
    return std::tie(a.id, a.kind, a.name, a.module, a.signature, a.source)
        == std::tie(b.id, b.kind, b.name, b.module, b.signature, b.source)
        && (a.properties == b.properties
            || (!a.module && std::ranges::all_of(a.type().properties, isSame)));
}

} // namespace

bool haveSameStructure(const Module &a, const Module &b)
{
    return a.id == b.id && a.parameters == b.parameters && a.native == b.native
        && std::ranges::equal(a.resources, b.resources, areBuiltAlike);
}

} // namespace hearth
