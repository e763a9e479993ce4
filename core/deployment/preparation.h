#pragma once

#include "core/model/design.h"

namespace hearth {

/// The first half of lowering, which needs the design as it is drawn. In every module it adds what
/// the drawing implies, resolves the scopes, and names each object.
Design prepare(Design design, Target target);

/// The design with each resource named as the exports call it.
Design underLogicalNames(Design design);

/// The default for a resource's name in the cloud.
Expression defaultCloudName(const Resource &resource, bool repeated);

/// The resource with the parameters' defaults filled in.
Resource withDefaults(Resource resource, const KnownValues &defaults);

} // namespace hearth
