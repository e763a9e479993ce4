#pragma once

#include "core/deployment/dependencygraph.h"
#include "core/model/design.h"

#include <QSet>

namespace hearth {

/// A design as one tool will receive it. That tool's writer and the rules both read this, so what
/// is checked is what is written.
struct Lowered {
    Target target;
    Design design;
    DependencyGraph dependencies = {};
    /// For each resource that lowering added, the drawn one that implies it.
    QHash<ElementId, ElementId> implied = {};
    /// Security group rules that are written inside their group.
    QSet<ElementId> inlined = {};

    /// The drawn element under whose name this one is reported.
    ElementId origin(const ElementId &id) const { return implied.value(id, id); }
};

/// Takes any design, however wrong: passes leave alone what they do not understand.
Lowered lower(const Design &design, Target target);

/// The resource with the parameters' defaults filled in.
Resource withDefaults(Resource resource, const KnownValues &defaults);

/// The default for a resource's name in the cloud.
Expression defaultCloudName(const Resource &resource);

} // namespace hearth
