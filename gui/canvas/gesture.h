#pragma once

#include "core/text/ids.h"

#include <QPoint>

#include <memory>

class QPainter;

namespace hearth {

class Canvas;

/// One drag, from press to release. Destroying it before finish() cancels it, which the canvas does
/// on Escape and whenever the design changes.
class Gesture
{
public:
    Gesture() = default;
    virtual ~Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)

    // Points are in scene coordinates.
    virtual void move(QPoint point) = 0;
    virtual void finish(QPoint) { }
    /// The button came up before the pointer had moved.
    virtual void click() { }
    virtual void paint(QPainter &) const { }
};

namespace gestures {

std::unique_ptr<Gesture> pan(Canvas &canvas, QPoint start);
/// A click instead selects `clicked`, which may be empty.
std::unique_ptr<Gesture> rubberBand(Canvas &canvas, QPoint start, const ElementId &clicked,
                                    bool extend);
std::unique_ptr<Gesture> move(Canvas &canvas, QPoint start, const ElementId &node, bool extend);
std::unique_ptr<Gesture> resize(Canvas &canvas, QPoint start, const ElementId &frame);
std::unique_ptr<Gesture> wire(Canvas &canvas, const ElementId &from);

} // namespace gestures

} // namespace hearth
