#pragma once

#include "deploy/live/liveproject.h"

namespace hearth::deploy {

struct LiveDesign {
    Design design; ///< Not yet arranged.
    Diagnostics warnings; ///< Of all in which it differs from the cloud.
};

/// An ordinary design that creates the chosen objects, with their ports, parts and wires. Anything
/// else that they use is marked as existing.
LiveDesign designOf(const LiveProject &project, QSet<ElementId> chosen);

/// All that the project owns, and the key pairs that its servers use.
QSet<ElementId> ownObjectsOf(const LiveProject &project);

} // namespace hearth::deploy
