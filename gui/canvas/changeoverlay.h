#pragma once

#include "core/changes/forecast.h"
#include "core/diagram/diagram.h"

namespace hearth {

class CanvasScene;
class Document;

/// What an earlier design showed in that module.
Diagram formerDiagram(const Design &earlier, const ElementId &module);

/// Badges each node of the open module with the gravest thing that either tool would do to it,
/// and shows the nodes of the former diagram that are gone as ghosts.
void showChanges(CanvasScene &scene, const Document &document, const Diagram &former,
                 const QList<Forecast> &forecasts);

/// The node of a drawn element, or of one that only the former diagram has.
ElementId nodeOf(const ElementId &drawn, const Document &document, const Diagram &former);

} // namespace hearth
