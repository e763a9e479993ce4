#pragma once

#include "core/text/ids.h"

#include <QPoint>

class QWidget;

namespace hearth {

class Canvas;

/// Asks at that place of a view which service one end needs of the other, and allows it. The ends
/// are as in a reach::TrafficWish.
void offerTraffic(Canvas &canvas, QWidget &view, QPoint place, const ElementId &from,
                  const ElementId &to);

} // namespace hearth
