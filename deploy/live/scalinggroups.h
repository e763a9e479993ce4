#pragma once

#include "deploy/heat/heldresources.h"
#include "deploy/live/livedesign.h"

namespace hearth::deploy {

/// A stack's resources, the live objects of those that have one, and what its templates say.
struct ReadStack {
    HeldResources tree;
    QHash<QString, ElementId> objects; ///< By path.
    Design templates; ///< It bears the stack's name.
};

/// Draws the members of each autoscaling group as one, with the group, its policies and its alarms.
/// Only Heat knows of those, so their settings come from the templates. Members that are not alike
/// stay as they are, with a warning.
LiveDesign withScalingGroups(LiveDesign made, const ReadStack &stack, const LiveProject &project);

} // namespace hearth::deploy
