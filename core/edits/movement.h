#pragma once

#include "core/diagram/diagram.h"
#include "core/edits/edit.h"

namespace hearth {

/// Moves nodes, and what lies inside them. One that lands in a frame is linked to it, unless that
/// would undo another link: moving never breaks one.
Design moveNodes(Design design, const QList<ElementId> &ids, QPoint offset);
/// The same, where the design has been folded already.
Design moveNodes(Design design, const Diagram &diagram, const QList<ElementId> &ids, QPoint offset);

/// Also for notes and areas. A frame never gets smaller than its contents need.
Design resizeFrame(Design design, const ElementId &id, QSize size);
/// If the card overlaps another, moves it below that one, in the same frame.
Design clearOfOthers(Design design, const ElementId &card);

} // namespace hearth
