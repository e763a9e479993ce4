#include "core/deployment/deployment.h"

#include "core/deployment/preparation.h"
#include "core/forms/conversion.h"
#include "core/model/modules.h"

namespace hearth {

Unrolled objectsOf(const Design &design, Target target, const ElementId &environment)
{
    // A conversion fixes some values, so it needs those of the environment.
    if (design.importedFrom())
        return unroll(prepare(forms::convert(inEnvironment(design, environment)).design, target));
    return unroll(inEnvironment(prepare(design, target), environment));
}

Deployment::Deployment(const Design &design, Target target, const ElementId &environment)
    : Deployment(objectsOf(design, target, environment), target)
{
}

Deployment::Deployment(const Unrolled &unrolled, Target target)
    : Deployment(lowerUnrolled(unrolled.design, target), unrolled.diagnostics)
{
}

Deployment::Deployment(Lowered lowered, Diagnostics mistakes)
    : Topology(lowered.design)
    , m_lowered(std::move(lowered))
    , m_mistakes(std::move(mistakes))
{
}

QList<const Resource *> Deployment::objects(const KindId &kind) const
{
    QList<const Resource *> result = design().resourcesOf(kind);
    result.removeIf([](const Resource *resource) { return resource->isExisting(); });
    return result;
}

} // namespace hearth
