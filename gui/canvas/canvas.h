#pragma once

#include "gui/canvas/canvasscene.h"
#include "gui/canvas/gesture.h"
#include "gui/canvas/placeable.h"
#include "gui/canvas/zoomableview.h"

namespace hearth {

class NoticeBar;

/// Shows a document's diagram, and hands each drag to a gesture.
class Canvas : public ZoomableView
{
    Q_OBJECT

public:
    explicit Canvas(Document &document, QWidget *parent = nullptr);
    ~Canvas() override;

    Document &document() { return m_document; }
    CanvasScene &scene() { return m_scene; }
    NoticeBar &notice() { return *m_notice; }

    void fit() { frame(m_scene.extent()); }
    /// Adds a node where it suits its kind and the selection.
    void place(const Placeable &what);
    /// With `wireToCard`, a node that lands on a card that takes it goes beside that, wired.
    void placeAt(const Placeable &what, QPoint point, bool wireToCard = false);
    /// Lets the user type over the name of the selected node.
    void renameSelected();
    /// Whether a dragged node comes in line with others, and onto the grid.
    bool snaps() const { return m_snaps; }
    void setSnapping(bool on) { m_snaps = on; }
    /// Adds an action of the window's to the context menu.
    void offer(QAction *action) { m_offered.append(action); }
    /// The pointer's place in the scene, while it is over the canvas.
    std::optional<QPoint> pointer() const { return m_pointer; }

Q_SIGNALS:
    /// A command is about to work on the canvas itself, which another view may be hiding.
    void needed();

protected:
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    QPoint scenePoint(QPointF position) const { return mapToScene(position.toPoint()).toPoint(); }
    std::unique_ptr<Gesture> gestureFor(const QMouseEvent &event);
    void selectWire(const Wire &wire);
    void selectNext(QPoint direction);
    void hover(QPoint point);
    void bringIntoView(const Subject &subject);
    /// Cancels any gesture, and shows the document as it is.
    void refresh();

    Document &m_document;
    CanvasScene m_scene;
    NoticeBar *m_notice;
    QList<QAction *> m_offered;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<QPoint> m_pressedAt; // Until the pointer has moved far enough to drag.
    std::optional<QPoint> m_pointer;
    bool m_spaceHeld = false;
    bool m_snaps = true;
};

} // namespace hearth
