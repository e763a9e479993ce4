#pragma once

#include "core/diagram/diagram.h"

class QGraphicsScene;

namespace hearth {

/// Puts a diagram's title above the room that it takes, and below that a legend of what occurs in
/// it.
void addTitleAndLegend(QGraphicsScene &scene, const Diagram &diagram, const QRect &room);

} // namespace hearth
