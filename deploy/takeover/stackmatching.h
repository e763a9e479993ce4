#pragma once

#include "deploy/heat/heldresources.h"
#include "deploy/live/matching.h"

namespace hearth::deploy {

/// The result of matching a design's HCL with the objects of a stack.
struct StackMatching {
    Design design; ///< With the members that each group has now.
    QList<Match> matches = {};
    QHash<QString, Secret> generated = {}; ///< The random strings, by their addresses in HCL.
    Diagnostics findings = {}; ///< With an error, the stack cannot be taken over.
};

/// Throws, as a Session does.
StackMatching matchStack(Design design, const HeldResources &asHeld, Session &session);

} // namespace hearth::deploy
