#pragma once

#include <QColor>
#include <QPointF>

class QPainter;

namespace hearth {

class NodeItem;

/// How much of a node is painted.
enum class Finish {
    Blocks, ///< Nothing could be read.
    Names,
    Picture, ///< All but what is there for the pointer.
    Interactive,
};

/// Paints in scene coordinates.
void paintNode(QPainter &painter, const NodeItem &item, Finish finish);

void paintSocket(QPainter &painter, QPointF centre, const QColor &colour);

} // namespace hearth
