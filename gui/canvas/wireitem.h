#pragma once

#include "core/diagram/wirepath.h"
#include "gui/canvas/nodeitem.h"

#include <QGraphicsItem>
#include <QPainterPath>
#include <QPen>

namespace hearth {

/// For a wire that is neither selected nor lit.
QPen penFor(const Wire &wire);

class WireItem : public QGraphicsItem
{
public:
    const Wire &wire() const { return m_wire; }
    void setWire(const Wire &wire);

    const QPainterPath &route() const { return m_route; }
    void setPath(const WirePath &path, WireStyle style);
    /// Its path is no longer the one to take. A wire that is not shown is led only when it is.
    bool isStale() const { return m_stale; }
    void makeStale() { m_stale = true; }

    void setLook(bool shown, bool selected);
    /// While any node is highlighted, a wire that is not is dimmed.
    void setHighlight(const std::optional<Highlight> &highlight, bool anyLit);

    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *widget) override;

private:
    QColor colour() const;
    void paintLabel(QPainter &painter) const;

    Wire m_wire = {};
    QPainterPath m_route;
    QRectF m_bounds;
    bool m_stale = true;
    bool m_selected = false;
    bool m_dimmed = false;
    std::optional<Highlight> m_highlight;
};

} // namespace hearth
