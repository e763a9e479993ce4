#include "gui/canvas/zoomableview.h"

#include "gui/canvas/canvasscene.h"
#include "gui/theme.h"

#include <QGestureEvent>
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
    viewport()->grabGesture(Qt::PinchGesture);
}

void ZoomableView::setZoom(qreal zoom, std::optional<QPoint> anchor)
{
    const QPoint fixed = anchor.value_or(viewport()->rect().center());
    const QPointF held = mapToScene(fixed);
    zoom = std::clamp(zoom, 0.005, 3.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy(fixed - mapFromScene(held));
    Q_EMIT zoomChanged(zoom);
    Q_EMIT visibleRectChanged();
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
    setZoom(rect.isEmpty() ? 1
                           : std::min({m_largestFit, room.width() / rect.width(),
                                       room.height() / rect.height()}));
    centerOn(rect.center());
}

QRect ZoomableView::visibleRect() const
{
    return mapToScene(viewport()->rect()).boundingRect().toRect();
}

bool ZoomableView::viewportEvent(QEvent *event)
{
    // A touchpad's pinch comes as the first, and a touch screen's as the second.
    if (const auto *native = dynamic_cast<QNativeGestureEvent *>(event);
        native && native->gestureType() == Qt::ZoomNativeGesture) {
        setZoom(zoom() * (1 + native->value()), native->position().toPoint());
        return true;
    }
    const auto *gestures = dynamic_cast<QGestureEvent *>(event);
    if (const auto *pinch
        = gestures ? qobject_cast<QPinchGesture *>(gestures->gesture(Qt::PinchGesture)) : nullptr) {
        if (pinch->state() == Qt::GestureUpdated) {
            panBy((pinch->centerPoint() - pinch->lastCenterPoint()).toPoint());
            setZoom(zoom() * pinch->scaleFactor(),
                    viewport()->mapFromGlobal(pinch->centerPoint().toPoint()));
        }
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void ZoomableView::resizeEvent(QResizeEvent *event)
{
    const QRect content = contentExtent();
    const bool wasAllInView = event->oldSize().isValid()
        && mapToScene(QRect({}, event->oldSize())).boundingRect().contains(content);
    QGraphicsView::resizeEvent(event);
    // A panel that opens hides no node, and one that closes gives its room back to a small picture.
    if (wasAllInView && (!visibleRect().contains(content) || zoom() < m_largestFit))
        frame(content);
}

QRect ZoomableView::contentExtent() const
{
    const auto *own = dynamic_cast<const CanvasScene *>(scene());
    return own ? own->extent() : QRect();
}

void ZoomableView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    Q_EMIT visibleRectChanged();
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
    // Filling whole pixels is many times faster than drawing points.
    const QTransform toViewport = painter->worldTransform();
    const QColor ink = theme::tint(colours.faint, colours.canvas, 0.35F);
    painter->save();
    painter->resetTransform();
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (int row = 0; row * step <= rect.height() + step; ++row) {
        for (int column = 0; column * step <= rect.width() + step; ++column)
            painter->fillRect(
                QRect(toViewport.map(origin + QPointF(column, row) * step).toPoint() - QPoint(1, 1),
                      QSize(2, 2)),
                ink);
    }
    painter->restore();
}

} // namespace hearth
