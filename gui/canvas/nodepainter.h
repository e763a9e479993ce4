#pragma once

#include <QColor>
#include <QPointF>

class QPainter;

namespace hearth {

class NodeItem;

/// Paints in scene coordinates. At a small `scale` it leaves out what could not be read.
void paintNode(QPainter &painter, const NodeItem &item, qreal scale);

void paintSocket(QPainter &painter, QPointF centre, const QColor &colour);

} // namespace hearth
