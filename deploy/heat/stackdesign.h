#pragma once

#include "core/model/design.h"
#include "deploy/heat/stack.h"

namespace hearth::deploy {

/// What a stack's own templates say.
struct StackDesign {
    Design design; ///< The secrets that they spell out are private values.
    Diagnostics findings;
    QList<ElementId> hidden = {}; ///< The parameters whose values Heat keeps to itself.
};

/// Throws, as a Session does.
StackDesign designOfStack(Session &session, const Stack &stack);

} // namespace hearth::deploy
