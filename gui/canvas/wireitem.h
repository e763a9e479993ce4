#pragma once

#include "core/diagram/diagram.h"
#include "gui/canvas/nodeitem.h"

#include <QGraphicsItem>
#include <QPainterPath>

namespace hearth {

/// A curve between the sides of two nodes that face each other.
QPainterPath routeBetween(const NodeItem &from, const NodeItem &to, Qt::Orientation preferred);
/// A curve that leaves and arrives along the x axis.
QPainterPath horizontalCurve(QPointF from, QPointF to);

class WireItem : public QGraphicsItem
{
public:
    WireItem(const Wire &wire, QGraphicsScene &scene);
    ~WireItem() override;

    const Wire &wire() const { return m_wire; }
    void setWire(const Wire &wire) { m_wire = wire; }
    const QPainterPath &route() const { return m_route; }
    void setRoute(const QPainterPath &route);
    void setLook(bool shown, bool selected);
    /// While any node is highlighted, a wire that is not is dimmed.
    void setHighlight(const std::optional<Highlight> &highlight, bool anyLit);

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    class Plug;
    QColor colour() const;

    Wire m_wire;
    QPainterPath m_route;
    bool m_selected = false;
    bool m_dimmed = false;
    std::optional<Highlight> m_highlight;
    // Not children: the wire passes under cards, and its plugs sit on top of them.
    std::array<std::unique_ptr<Plug>, 2> m_plugs;
};

} // namespace hearth
