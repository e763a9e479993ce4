#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

/// Lays nodes out from scratch: a grid inside each frame, and Graphviz between frames. `shape` is
/// the wanted ratio of width to height. If `only` is not empty, only those nodes move.
Design arrange(Design design, double shape = 1.6, const QList<ElementId> &only = {});

/// Makes the layout say what the diagram shows: every node has a place, and frames fit their
/// contents.
Design withCompleteLayout(Design design);

/// Settles an edited design, and pushes aside the neighbours of nodes that the edit made larger.
Design makeRoom(const Diagram &before, const Design &edited);
/// The same, where the edited design has been folded already.
Design makeRoom(const Diagram &before, const Design &edited, Diagram diagram);

/// `wish`, moved down until it overlaps no other node in that frame, or on the open canvas.
QRect freePlace(const Diagram &diagram, QRect wish, const ElementId &frame = {});

/// Stretches a frame, which may be null, and those around it, to hold a rectangle.
void stretchFrames(Layout &layout, const Diagram &diagram, const Node *frame, QRect rect);

/// What the layout records for a new node: cards have no size of their own.
QRect layoutEntry(const KindId &kind, const QRect &rect);

} // namespace hearth
