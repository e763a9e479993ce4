#include "gui/canvas/zoomableview.h"

#include "gui/theme.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace hearth {

ZoomableView::ZoomableView(QWidget *parent)
    : QGraphicsView(parent)
{
    constexpr qreal reach = 2'000'000;
    setSceneRect(-reach, -reach, 2 * reach, 2 * reach);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
}

void ZoomableView::setZoom(qreal zoom, std::optional<QPoint> anchor)
{
    const QPoint fixed = anchor.value_or(viewport()->rect().center());
    const QPointF held = mapToScene(fixed);
    zoom = std::clamp(zoom, 0.02, 3.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy(fixed - mapFromScene(held));
    Q_EMIT zoomChanged(zoom);
}

void ZoomableView::panBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void ZoomableView::frame(const QRect &rect)
{
    constexpr int margin = 56;
    const QSizeF room = viewport()->size() - QSize(margin, margin);
    setZoom(rect.isEmpty()
                ? 1
                : std::min({1.0, room.width() / rect.width(), room.height() / rect.height()}));
    centerOn(rect.center());
}

QRect ZoomableView::visibleRect() const
{
    return mapToScene(viewport()->rect()).boundingRect().toRect();
}

void ZoomableView::wheelEvent(QWheelEvent *event)
{
    const bool touchpad = event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (touchpad && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
    else
        setZoom(zoom() * std::pow(1.0012, event->angleDelta().y()), event->position().toPoint());
}

void ZoomableView::drawBackground(QPainter *painter, const QRectF &rect)
{
    const theme::Colours &colours = theme::colours();
    painter->fillRect(rect, colours.canvas);

    qreal step = 24;
    while (step * zoom() < 16)
        step *= 2;
    const QPointF origin(std::floor(rect.left() / step) * step,
                         std::floor(rect.top() / step) * step);
    QPolygonF dots;
    for (int row = 0; row * step <= rect.height() + step; ++row) {
        for (int column = 0; column * step <= rect.width() + step; ++column)
            dots << origin + QPointF(column, row) * step;
    }
    QPen pen(theme::tint(colours.faint, colours.canvas, 0.5F), 1.6);
    pen.setCosmetic(true);
    painter->setPen(pen);
    painter->drawPoints(dots);
}

} // namespace hearth
