#pragma once

#include <QGraphicsView>

namespace hearth {

/// An endless dotted surface. The wheel and a pinch zoom, and two fingers pan.
class ZoomableView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit ZoomableView(QWidget *parent = nullptr);

    qreal zoom() const { return transform().m11(); }
    /// Keeps the scene still under a point of the viewport, by default its centre.
    void setZoom(qreal zoom, std::optional<QPoint> anchor = {});
    void panBy(QPoint pixels);
    /// Shows all of the rectangle, by default at no more than its natural size.
    void frame(const QRect &rect);
    void setLargestFit(qreal zoom) { m_largestFit = zoom; }
    QRect visibleRect() const;
    /// The rectangle around all nodes.
    QRect contentExtent() const;

Q_SIGNALS:
    void zoomChanged(qreal zoom);
    void visibleRectChanged();

protected:
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;

private:
    qreal m_largestFit = 1;
};

} // namespace hearth
