#include "core/deployment/deployment.h"

namespace hearth {
namespace {

Design expand(Design design)
{
    const KnownValues defaults = design.defaults();
    design.resources.editEach(
        [&](Resource &resource) { resource = withDefaults(resource, defaults); });
    return design;
}

} // namespace

Deployment::Deployment(const Lowered &lowered)
    : Topology(expand(lowered.design))
    , m_lowered(lowered)
{
}

} // namespace hearth
