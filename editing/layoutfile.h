#pragma once

#include "importers/import.h"

// The side file that holds what only the picture of a source needs.
namespace hearth::editing {

QString layoutPathOf(const Import &source);

/// `drawn` is the design of `source`, with places, colours, notes on the canvas and, in HOT, the
/// names that its nodes were given.
QString writeLayoutFile(const Import &source, const Design &drawn);

/// The inverse. What the file says of nodes that are gone is passed over.
Result<Design> readLayoutFile(const Import &source, const QString &text);

/// `read` with the layout of `earlier`. `ids` maps elements to their ids in `earlier` where those
/// differ, and receives any further matches. New nodes have no place yet.
Design withDrawingOf(Design read, const Design &earlier, QHash<ElementId, ElementId> &ids);

} // namespace hearth::editing
