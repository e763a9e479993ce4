#pragma once

#include "core/infrastructure/infrastructure.h"
#include "gui/canvas/canvasscene.h"
#include "gui/canvas/zoomableview.h"
#include "gui/latestjob.h"

namespace hearth {

class Canvas;
class BackgroundChecker;
struct Placeable;

/// Shows what the design deploys, or its traffic, in places of Hearth's choosing. Selecting an
/// object opens the module that holds it, so the panels and the canvas's commands edit it as usual.
class InfrastructureView : public ZoomableView
{
    Q_OBJECT

public:
    InfrastructureView(Canvas &canvas, const BackgroundChecker &checker);

    const infrastructure::View &shown() const { return m_view; }
    const infrastructure::Options &options() const { return m_options; }
    void setTrafficShown(bool shown);
    /// Whether shown() is about to be replaced.
    bool isBusy() const { return m_job.isBusy(); }
    void fit() { frame(m_scene.extent()); }
    /// Adds it to that node's frame, or beside that node, in the module that holds the node.
    void place(const Placeable &what, const ElementId &node);
    /// The first that is selected; may be empty.
    ElementId selectedNode() const { return selectedNodes().value(0); }

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    QPoint scenePoint(QPointF position) const { return mapToScene(position.toPoint()).toPoint(); }
    void request();
    void take(infrastructure::View view);
    void showSelection();
    void showProblems();
    QList<ElementId> selectedNodes() const;
    /// The object of a chip there, or else the node's.
    ElementId objectAt(QPoint point) const;
    /// Opens its module and selects it. False if it is only implied.
    bool select(const ElementId &object);
    void join(const ElementId &from, const ElementId &to, QPoint place);
    void removeArrow();
    void setCollapsed(const ElementId &use, bool collapsed);

    Canvas &m_canvas;
    Document &m_document;
    const BackgroundChecker &m_checker;
    CanvasScene m_scene;
    infrastructure::Options m_options;
    infrastructure::View m_view;
    std::optional<Design> m_requested; // Without layouts.
    bool m_fitsNext = true;
    std::optional<Link> m_arrow; // The selected one.
    ElementId m_dragged; // The node from whose dot a drag has started.
    QPoint m_held;
    LatestJob<infrastructure::View> m_job{std::bind_front(&InfrastructureView::take, this)};
};

} // namespace hearth
