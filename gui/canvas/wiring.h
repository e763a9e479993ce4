#pragma once

#include "core/model/design.h"

namespace hearth {

class Canvas;

/// Wires two nodes of a design that may be ahead of the document, or says why not.
void wireUp(Canvas &canvas, const Design &design, const ElementId &from, const ElementId &to);
/// Adds a node there, wired to the other, as one edit.
void wireToNew(Canvas &canvas, const ElementId &from, const Kind &kind, QPoint point);

} // namespace hearth
