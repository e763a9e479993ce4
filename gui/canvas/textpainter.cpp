#include "gui/canvas/textpainter.h"

#include <QCache>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace hearth {
namespace {

struct ShapedText {
    QList<QGlyphRun> runs;
    QSizeF size;
};

QString elidedTo(qreal width, const QString &text, const QFont &font)
{
    return QFontMetricsF(font).elidedText(text, Qt::ElideRight, width);
}

/// Shaping takes most of the time of a frame, and its result holds at any zoom.
const ShapedText &shaped(const QString &text, const QFont &font, qreal width)
{
    using Cache = QCache<std::pair<QString, std::pair<QFont, qreal>>, ShapedText>;
    // Fonts must go before the application does.
    static Cache *const cache = [] {
        constexpr int mostKept = 20'000;
        qAddPostRoutine([] { cache->clear(); });
        return new Cache(mostKept);
    }();

    const std::pair key(text, std::pair(font, width));
    if (!cache->contains(key)) {
        QTextLayout layout(elidedTo(width, text, font), font);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        cache->insert(key,
                      new ShapedText{layout.glyphRuns(),
                                     {line.naturalTextWidth(), QFontMetricsF(font).height()}});
    }
    return *cache->object(key);
}

} // namespace

QFont fontToFit(QFont font, const QString &text, qreal width, int smallest)
{
    while (font.pixelSize() > smallest && QFontMetricsF(font).horizontalAdvance(text) > width - 1)
        font.setPixelSize(font.pixelSize() - 1);
    return font;
}

void paintText(QPainter &painter, const QRectF &rect, const QString &text, const QFont &font,
               const QColor &colour, Qt::Alignment side)
{
    painter.setPen(colour);
    // SVG and PDF need the characters.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setFont(font);
        painter.drawText(rect, int(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                         elidedTo(rect.width(), text, font));
        return;
    }
    const ShapedText &line = shaped(text, font, rect.width());
    const QSizeF spare = rect.size() - line.size;
    const qreal share = side == Qt::AlignRight ? 1 : side == Qt::AlignHCenter ? 0.5 : 0;
    for (const QGlyphRun &run : line.runs)
        painter.drawGlyphRun(rect.topLeft() + QPointF(spare.width() * share, spare.height() / 2),
                             run);
}

} // namespace hearth
