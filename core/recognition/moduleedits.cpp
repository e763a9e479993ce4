#include "core/recognition/moduleedits.h"

#include "core/recognition/access.h"

namespace hearth::recognition {

using namespace expr;

void editValues(Module &module, const ValueEdit &edit)
{
    module.transformProperties(
        [&](const Resource &resource, PropertyKey key, const Expression &value) -> Expression {
            if (key != keys::native)
                return edit(value, {resource.id, key});
            Map arguments{value.entries()};
            for (auto &[name, argument] : arguments.entries)
                argument = edit(argument, {resource.id, PropertyKey(NativeKey(name).word())});
            return arguments;
        });
    for (Output output : ElementList<Output>(module.outputs)) {
        output.value = edit(output.value, {output.id});
        output.condition = edit(output.condition, {output.id, keys::condition});
        module.outputs.put(output);
    }
}

void removeResources(Module &module, const QSet<ElementId> &resources, const Expression &substitute)
{
    if (resources.isEmpty())
        return;
    const Module before = module;
    const auto isGone = [&](const Expression &item) { return resources.contains(item.target()); };
    module.resources.removeIf(
        [&](const Resource &resource) { return resources.contains(resource.id); });
    module.resources.editEach([&](Resource &resource) {
        for (const Property &property : resource.type().properties) {
            QList<Expression> items = resource.value(property.key).items();
            const bool names = property.type == PropertyType::Resources
                || (property.list && substitute.isNull());
            if (names && items.removeIf(isGone) > 0)
                resource.set(property.key, List{items});
        }
    });
    editValues(module, [&](const Expression &value, const Subject &) {
        return withAccesses(before, value, [&](const Access &access) {
            return resources.contains(access.resource->id) ? substitute : access.toExpression();
        });
    });
}

} // namespace hearth::recognition
