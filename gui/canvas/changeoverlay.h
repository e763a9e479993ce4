#pragma once

#include "core/changes/forecast.h"

namespace hearth {

class CanvasScene;
class Document;

/// Badges each node of the open module with the gravest thing that either tool would do to it,
/// and shows the nodes of the earlier design that are gone as ghosts.
void showChanges(CanvasScene &scene, const Document &document, const Design &earlier,
                 const QList<Forecast> &forecasts);

} // namespace hearth
