#include "core/conversion/nestedresources.h"

#include "core/expression/path.h"
#include "core/expression/valuetype.h"
#include "core/model/modules.h"
#include "core/recognition/access.h"
#include "core/recognition/recognition.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Gives the access as it was if it reads no resource, or one that the template lacks.
Expression throughOutput(Design &design, const Access &access)
{
    QList<Expression> steps = access.steps;
    const QStringList words = literalOf<QString>(steps.value(0)).value_or("").split('.');
    if (!access.resource->module || leaderOf(*access.resource) || words.size() < 2
        || words.first() != "resource")
        return access.toExpression();
    steps.removeFirst();
    if (words.size() > 2)
        steps.prepend(Text{words.mid(2).join('.')});

    Module &nested = design.modules.edit(access.resource->module);
    const auto inner = std::ranges::find_if(nested.resources, [&](const Resource &resource) {
        return resource.hasForm(Provenance::Form::Own) && resource.source->name == words[1]
            && resource.kind != kinds::local && !resource.has(keys::condition);
    });
    if (inner == nested.resources.end() || !Expression(List{steps}).isConstant())
        return access.toExpression();
    const QString attribute = steps.isEmpty() ? "id" : Path{{}, steps}.pattern();
    const ElementId id(inner->id.toString() + ":shown:" + attribute);
    if (!nested.outputs.contains(id)) {
        nested.outputs.put({.id = id,
                            .name = freeName(nested.outputs, inner->name + '_' + attribute),
                            .value = Path{native::wholeOf(inner->id), steps}.toExpression()});
        recognition::recognise(nested, Target::Hot);
    }
    return Attribute{access.object, nested.outputs.at(id).name};
}

} // namespace

Design withOutputsForNestedResources(Design design)
{
    const Design before = design;
    for (const ElementId &id : before.moduleIds()) {
        Module module = design.moduleAt(id);
        module.transformValues([&](const Expression &value) {
            return withAccesses(before.moduleAt(id), value, [&](const Access &access) {
                return throughOutput(design, access);
            });
        });
        design.editModule(id) = module;
    }
    for (const ElementId &id : design == before ? QList<ElementId>() : design.moduleIds()) {
        Module module = design.moduleAt(id);
        module.resources.editEach([&](Resource &use) {
            if (use.module)
                use.signature = &signatureOf(design.modules.at(use.module));
        });
        design.editModule(id) = module;
    }
    return design;
}

} // namespace hearth::conversion
