#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

/// Where a node goes when the user names no place: into the frame of the selected node if it
/// belongs in one, and otherwise on the side of the frames that Arrange would choose.
QPoint suggestedPlace(const Diagram &diagram, const Kind &kind, const ElementId &selected,
                      const QRect &visible);

} // namespace hearth
