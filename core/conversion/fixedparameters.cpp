#include "core/conversion/agreement.h"
#include "core/conversion/passes.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

/// Only text and numbers can be constrained to one value, and a constraint would reveal a private
/// value.
bool canBeConstrained(const Parameter &parameter, const Expression &value)
{
    return !parameter.privateValue && parameter.takes(value)
        && (parameter.type == ParameterType::Text || parameter.type == ParameterType::Number);
}

} // namespace

void endFixedParameters(CatalogedModule &job)
{
    if (job.module.id) // Its use fixes what it is given.
        return;
    // Putting a value in its places may leave others that the other tool cannot compute.
    for (QList<ElementId> done; done.size() < job.fixed.size();) {
        QList<ElementId> going;
        for (const ElementId &id : job.fixed.keys()) {
            if (done.contains(id))
                continue;
            done << id;
            const Expression value = job.known.value(id);
            if (!job.module.parameters.contains(id))
                continue;
            if (Parameter &parameter = job.module.parameters.edit(id);
                canBeConstrained(parameter, value))
                parameter.constraints = {
                    .choices = {value},
                    .message = "The conversion has fixed this value. To change it, convert again."};
            else
                going << id;
        }
        editValues(job.module, [&](const Expression &value, const Subject &) {
            const Expression filled = withValuesOf(job, going, value);
            return filled == value ? value : job.simplified(filled);
        });
        job.module.parameters.removeIf(
            [&](const Parameter &each) { return going.contains(each.id); });
        if (!going.isEmpty() && job.to() == Target::Hot)
            makeValuesForHeat(job);
    }
}

} // namespace hearth::conversion
