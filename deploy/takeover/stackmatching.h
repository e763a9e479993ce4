#pragma once

#include "deploy/heat/heldresources.h"
#include "deploy/takeover/matching.h"

namespace hearth::deploy {

/// A design's HCL, held against the objects of a stack.
struct StackMatching {
    Design design; ///< With the members that each group has now.
    QList<Match> matches = {};
    QHash<QString, Secret> generated = {}; ///< The random strings, by their addresses in HCL.
    Diagnostics findings = {}; ///< With an error, the stack cannot be taken over.
};

/// What a stack's own templates say.
struct StackDesign {
    Design design; ///< The secrets that they spell out are private values.
    Diagnostics findings;
    QList<ElementId> hidden = {}; ///< The parameters whose values Heat keeps to itself.
};

// Both throw, as a Session does.
StackDesign designOfStack(Session &session, const Stack &stack);
StackMatching matchStack(Design design, const HeldResources &asHeld, Session &session);

} // namespace hearth::deploy
