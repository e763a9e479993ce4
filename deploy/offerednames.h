#pragma once

#include "core/model/design.h"
#include "deploy/cloud/session.h"

namespace hearth::deploy {

/// A name of an image, a flavor or a key pair that the cloud does not list.
struct MissingName {
    ElementId object; ///< Unrolled.
    Offering offering;
    Diagnostic error;
};

/// The design's unrolled objects, with those names as the design gives them.
Design objectsWithNamesOf(const Design &design);

/// Asks the cloud. Lists that it refuses to show are not checked.
QList<MissingName> findMissingNames(Session &session, const Design &objects);

} // namespace hearth::deploy
