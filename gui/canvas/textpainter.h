#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace hearth {

/// One line, elided to fit, in the middle of the rectangle's height.
void paintText(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
               const QColor &colour, Qt::Alignment side = Qt::AlignLeft);

} // namespace hearth
