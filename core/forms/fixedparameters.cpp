#include "core/forms/agreement.h"

namespace hearth::forms {

using namespace form;

namespace {

/// Only text and numbers can be held to one value, and a private value must not be shown.
bool canBeConstrained(const Parameter &parameter, const Expression &value)
{
    return !parameter.privateValue && parameter.takes(value)
        && (parameter.type == ParameterType::Text || parameter.type == ParameterType::Number);
}

} // namespace

void endFixedParameters(Workpiece &piece)
{
    // Putting a value in its places may leave others that the other tool cannot compute.
    for (QList<ElementId> done; done.size() < piece.fixed.size();) {
        QList<ElementId> going;
        for (const ElementId &id : piece.fixed.keys()) {
            if (done.contains(id))
                continue;
            done << id;
            const Expression value = piece.known.value(id);
            if (!piece.module.parameters.contains(id))
                continue;
            if (Parameter &parameter = piece.module.parameters.edit(id);
                canBeConstrained(parameter, value))
                parameter.constraints = {
                    .choices = {value},
                    .message = "The conversion has fixed this value. To change it, convert again."};
            else
                going << id;
        }
        piece.edit([&](const Expression &value, const Subject &) {
            const Expression filled = withValuesOf(piece, going, value);
            return filled == value ? value : piece.simplified(filled);
        });
        piece.module.parameters.removeIf(
            [&](const Parameter &each) { return going.contains(each.id); });
        if (!going.isEmpty() && piece.to() == Target::Hot)
            fixValues(piece);
    }
}

} // namespace hearth::forms
