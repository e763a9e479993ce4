#pragma once

#include <QPixmap>
#include <QWidget>

namespace hearth {

class Canvas;

/// Floats in a corner of the canvas while a part of the design is out of view. A click or a drag
/// pans.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(Canvas &canvas);

    void setWanted(bool wanted);

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void follow();
    QTransform fromScene() const;
    QPixmap paintMap() const;

    Canvas &m_canvas;
    QRect m_extent;
    QPixmap m_map; // Null while it is out of date.
    bool m_wanted = true;
};

} // namespace hearth
