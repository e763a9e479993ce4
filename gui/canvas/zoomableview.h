#pragma once

#include <QGraphicsView>

namespace hearth {

/// An endless dotted surface. The wheel zooms, and a touchpad pans.
class ZoomableView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit ZoomableView(QWidget *parent = nullptr);

    qreal zoom() const { return transform().m11(); }
    /// Keeps the scene still under a point of the viewport, by default its centre.
    void setZoom(qreal zoom, std::optional<QPoint> anchor = {});
    void panBy(QPoint pixels);
    /// Shows all of the rectangle, at no more than its natural size.
    void frame(const QRect &rect);
    QRect visibleRect() const;

Q_SIGNALS:
    void zoomChanged(qreal zoom);

protected:
    void wheelEvent(QWheelEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
};

} // namespace hearth
