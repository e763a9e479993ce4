#pragma once

#include "gui/canvas/canvasscene.h"
#include "gui/canvas/zoomableview.h"

namespace hearth {

class BackgroundChecker;

/// Every object that is created, wave by wave, with arrows to what it waits for. It only shows: a
/// click selects what was drawn, and fades all but the object's neighbours.
class DependencyView : public ZoomableView
{
    Q_OBJECT

public:
    DependencyView(Document &document, const BackgroundChecker &checker);

    CanvasScene &scene() { return m_scene; }
    void fit() { frame(m_scene.extent()); }

protected:
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &) override;

private:
    void refresh();

    Document &m_document;
    const BackgroundChecker &m_checker;
    CanvasScene m_scene;
    std::shared_ptr<const Deployment> m_deployment;
    QPoint m_held;
};

} // namespace hearth
