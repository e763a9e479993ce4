#include "exporters/review.h"

#include "core/analysis/validation.h"
#include "exporters/hcl/hclexporter.h"
#include "exporters/hot/hotexporter.h"

namespace hearth {

Review review(const Design &design, const QList<Target> &targets)
{
    const Diagnostics drawn = validate(design);

    Review result;
    for (const Target target : targets) {
        const Lowered lowered = lower(design, target);
        Export &files = result.exports[target];
        files = target == Target::Hot ? exportHot(lowered) : exportHcl(lowered);
        files.diagnostics = tidied(drawn + validate(Deployment(lowered)) + files.diagnostics);
        result.diagnostics += files.diagnostics;
    }
    result.diagnostics = tidied(result.diagnostics);
    return result;
}

} // namespace hearth
