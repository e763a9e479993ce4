#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace hearth {

/// One line, elided to fit, in the middle of the rectangle's height.
void paintText(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
               const QColor &colour, Qt::Alignment side = Qt::AlignLeft);
/// The font, made smaller if the text would not fit that width, down to `smallest` pixels.
QFont fontToFit(QFont font, const QString &text, qreal width, int smallest);

} // namespace hearth
