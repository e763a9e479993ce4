#pragma once

#include "deploy/heat/heldresources.h"
#include "deploy/takeover/matching.h"

namespace hearth::deploy {

/// A design's HCL, held against the objects of a stack.
struct StackMatching {
    Design design; ///< With each autoscaling group at its present size.
    QList<Match> matches = {};
    QHash<QString, Secret> generated = {}; ///< The random strings, by their addresses in HCL.
    Diagnostics findings = {}; ///< With an error, the stack cannot be taken over.
};

/// The design that a stack's own templates say, with the values of its hidden parameters as private
/// values. What cannot be read is added to `findings`. Both throw, as a Session does.
Design designOfStack(Session &session, const Stack &stack, Diagnostics &findings);

StackMatching matchStack(Design design, const HeldResources &tree, Session &session);

} // namespace hearth::deploy
