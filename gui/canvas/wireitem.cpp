#include "gui/canvas/wireitem.h"

#include "gui/canvas/nodepainter.h"
#include "gui/canvas/textpainter.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QPainter>

namespace hearth {
namespace {

constexpr qreal clickReach = 7; // How near a click must be.

QPainterPath throughCorners(const QList<QPoint> &points, qreal radius)
{
    QPainterPath path(points.first());
    for (qsizetype i = 1; i + 1 < points.size(); ++i) {
        QLineF back(points[i], points[i - 1]);
        QLineF ahead(points[i], points[i + 1]);
        // Two corners share the stretch between them.
        const qreal cut = std::min({radius, back.length() / (i == 1 ? 1 : 2),
                                    ahead.length() / (i + 2 == points.size() ? 1 : 2)});
        back.setLength(cut);
        ahead.setLength(cut);
        path.lineTo(back.p2());
        path.quadTo(points[i], ahead.p2());
    }
    path.lineTo(points.last());
    return path;
}

} // namespace

QPen penFor(const Wire &wire)
{
    const theme::Colours &colours = theme::colours();
    const bool unknown = wire.meaning == Wire::Meaning::UnknownTraffic;
    const bool exposed = wire.meaning == Wire::Meaning::TrafficFromAnywhere;
    return {exposed       ? colours.error
                : unknown ? colours.muted
                          : colours.of(wire.hue),
            exposed ? 2.6 : 1.7,
            unknown || wire.derived || wire.shown == Wire::Shown::OnSelection ? Qt::DashLine
                                                                              : Qt::SolidLine};
}

void WireItem::setWire(const Wire &wire)
{
    if (wire == m_wire)
        return;
    m_wire = wire;
    m_stale = true;
    update();
    setToolTip(wire.reason.isEmpty() ? QString() : widgets::toolTip(wire.reason));
}

void WireItem::setPath(const WirePath &path, WireStyle style)
{
    QPainterPath route(path.points[0]);
    if (path.isCurve) {
        route.cubicTo(path.points[1], path.points[2], path.points[3]);
    } else {
        route = throughCorners(path.points,
                               style != WireStyle::Curved   ? 5
                                   : m_wire.route.isEmpty() ? 26
                                                            : 9);
    }
    const QRectF bounds
        = route.controlPointRect().adjusted(-clickReach, -clickReach, clickReach, clickReach)
        | QRectF(m_wire.labelRect);
    // Moving a long wire in the scene's index is slow, and most stay where they are.
    if (bounds != m_bounds)
        prepareGeometryChange();
    else if (route != m_route)
        update();
    m_route = route;
    m_bounds = bounds;
    m_stale = false;
    // Its plugs then sit on top of the cards at its ends.
    setZValue(int(path.isClear ? Layer::WiresOver : Layer::WiresUnder)
              + (m_wire.labelRect.isEmpty() ? 0 : 0.5));
}

void WireItem::setLook(bool shown, bool selected)
{
    setVisible(shown);
    if (std::exchange(m_selected, selected) != selected)
        update();
}

void WireItem::setHighlight(const std::optional<Highlight> &highlight, bool anyLit)
{
    if (std::pair(m_highlight, m_dimmed) == std::pair(highlight, anyLit && !highlight))
        return;
    m_highlight = highlight;
    m_dimmed = anyLit && !highlight;
    update();
}

QColor WireItem::colour() const
{
    const QColor usual = m_selected ? theme::colours().accent
        : m_highlight               ? m_highlight->colour()
                                    : penFor(m_wire).color();
    return m_wire.absent || m_dimmed ? theme::tint(usual, theme::colours().canvas, 0.3F) : usual;
}

QPainterPath WireItem::shape() const
{
    QPainterPath shape = QPainterPathStroker(QPen(Qt::black, 2 * clickReach)).createStroke(m_route);
    shape.addRect(m_wire.labelRect);
    return shape;
}

void WireItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *widget)
{
    // Long thick lines are slow to paint, and zoomed out they would be a hairline anyway.
    const bool far = widget && painter->worldTransform().m11() < (m_wire.isTraffic() ? 0.2 : 0.4);
    const bool thin = far || (widget && m_bounds.width() + m_bounds.height() > 3000);
    if (far && painter->worldTransform().m11() < 0.1) {
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->strokePath(m_route, QPen(colour(), 0));
        painter->setRenderHint(QPainter::Antialiasing);
        return;
    }
    const QPen usual = penFor(m_wire);
    painter->strokePath(m_route,
                        QPen(colour(),
                             thin                            ? 0
                                 : m_selected || m_highlight ? 2.6
                                                             : usual.widthF(),
                             thin ? Qt::SolidLine : usual.style()));
    if (far)
        return;

    const QPointF end = m_route.currentPosition();
    if (!m_wire.isArrow()) {
        paintSocket(*painter, m_route.elementAt(0), colour());
        paintSocket(*painter, end, colour());
        return;
    }
    const QPointF control = m_route.elementAt(m_route.elementCount() - 2);
    const QPointF back = (control - end) / std::max(1.0, (control - end).manhattanLength())
        * (m_wire.isTraffic() ? 9 : clickReach);
    const QPointF side = back.transposed() * 0.6;
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour());
    painter->drawPolygon(QPolygonF{end, end + back + side, end + back - side});
    if (m_wire.isTraffic())
        painter->drawEllipse(QPointF(m_route.elementAt(0)), 2.5, 2.5);
    if (!m_wire.labelRect.isEmpty())
        paintLabel(*painter);
}

void WireItem::paintLabel(QPainter &painter) const
{
    painter.setPen(QPen(colour(), 1));
    painter.setBrush(theme::colours().panel);
    painter.drawRoundedRect(QRectF(m_wire.labelRect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    QRectF line = QRectF(m_wire.labelRect).adjusted(1, 2, -1, -2);
    line.setHeight(line.height() / double(m_wire.label.size()));
    for (const QString &text : m_wire.label) {
        paintText(painter, line, text, theme::font(11, QFont::DemiBold), colour(),
                  Qt::AlignHCenter);
        line.translate(0, line.height());
    }
}

} // namespace hearth
