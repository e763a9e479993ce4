#include "gui/canvas/wireitem.h"

#include "gui/canvas/nodepainter.h"
#include "gui/theme.h"

#include <QGraphicsScene>
#include <QPainter>

namespace hearth {
namespace {

constexpr int wireLayer = 10;
constexpr int plugLayer = 30;
constexpr qreal clickReach = 7; // How near a click must be.

QPainterPath curve(QPointF from, QPointF leaving, QPointF to, QPointF arriving)
{
    QPainterPath path(from);
    path.cubicTo(from + leaving, to + arriving, to);
    return path;
}

/// A card takes wires at its sockets; a frame anywhere along its side, so that they run straight.
QPointF sidePoint(const NodeItem &item, bool right, const NodeItem &other)
{
    QPointF point = item.sockets()[right ? 1 : 0];
    if (item.node().isFrame()) {
        const QRect room = item.rect() - metrics::framePadding;
        point.setY(std::clamp(other.sockets().first().y(), room.top(), room.bottom()));
    }
    return point;
}

QPointF edgePoint(const NodeItem &item, bool bottom, const NodeItem &other)
{
    const QRectF rect = item.rect();
    const qreal x = item.node().isFrame()
        ? std::clamp(QRectF(other.rect()).center().x(), rect.left() + metrics::gap,
                     rect.right() - metrics::gap)
        : rect.center().x();
    return {x, bottom ? rect.bottom() : rect.top()};
}

} // namespace

QPainterPath horizontalCurve(QPointF from, QPointF to)
{
    const QPointF pull((to.x() - from.x()) / 2, 0);
    return curve(from, pull, to, -pull);
}

QPainterPath routeBetween(const NodeItem &from, const NodeItem &to, Qt::Orientation preferred)
{
    const QRect a = from.rect();
    const QRect b = to.rect();
    const bool rightwards = a.right() + metrics::gap <= b.left();
    const bool downwards = a.bottom() < b.top();
    const bool beside = rightwards || b.right() + metrics::gap <= a.left();
    const bool above = downwards || b.bottom() < a.top();
    if (beside && !above && preferred == Qt::Vertical) { // Under the cards between the two.
        const QPointF sag(0, 2 * metrics::gap);
        return curve(edgePoint(from, true, to), sag, edgePoint(to, true, from), sag);
    }
    if (beside && preferred == Qt::Horizontal)
        return horizontalCurve(sidePoint(from, rightwards, to), sidePoint(to, !rightwards, from));

    if (above) {
        const QPointF start = edgePoint(from, downwards, to);
        const QPointF end = edgePoint(to, !downwards, from);
        const QPointF pull(0, (end.y() - start.y()) / 2);
        return curve(start, pull, end, -pull);
    }
    const QPointF outwards(-2 * metrics::gap, 0);
    return curve(sidePoint(from, false, to), outwards, sidePoint(to, false, from), outwards);
}

class WireItem::Plug : public QGraphicsItem
{
public:
    explicit Plug(const WireItem &wire)
        : m_wire(wire)
    {
        setZValue(plugLayer);
    }

    QRectF boundingRect() const override
    {
        return {-clickReach, -clickReach, 2 * clickReach, 2 * clickReach};
    }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        paintSocket(*painter, {}, m_wire.colour());
    }

private:
    const WireItem &m_wire;
};

WireItem::WireItem(const Wire &wire, QGraphicsScene &scene)
    : m_wire(wire)
{
    setZValue(wireLayer);
    scene.addItem(this);
    for (auto &plug : m_plugs) {
        plug = std::make_unique<Plug>(*this);
        scene.addItem(plug.get());
    }
}

WireItem::~WireItem() = default;

void WireItem::setRoute(const QPainterPath &route)
{
    if (route == m_route)
        return;
    prepareGeometryChange();
    m_route = route;
    m_plugs[0]->setPos(route.elementAt(0));
    m_plugs[1]->setPos(route.currentPosition());
}

void WireItem::setLook(bool shown, bool selected)
{
    const bool recoloured = std::exchange(m_selected, selected) != selected;
    for (QGraphicsItem *item :
         std::array<QGraphicsItem *, 3>{this, m_plugs[0].get(), m_plugs[1].get()}) {
        item->setVisible(shown);
        if (recoloured)
            item->update();
    }
}

void WireItem::setHighlight(const std::optional<Highlight> &highlight, bool anyLit)
{
    if (std::pair(m_highlight, m_dimmed) == std::pair(highlight, anyLit && !highlight))
        return;
    m_highlight = highlight;
    m_dimmed = anyLit && !highlight;
    update();
    for (const auto &plug : m_plugs)
        plug->update();
}

QColor WireItem::colour() const
{
    const QColor usual = m_selected ? theme::colours().accent
        : m_highlight               ? m_highlight->colour()
                                    : theme::colours().of(m_wire.hue);
    return m_wire.absent || m_dimmed ? theme::tint(usual, theme::colours().canvas, 0.3F) : usual;
}

QRectF WireItem::boundingRect() const
{
    return m_route.controlPointRect().adjusted(-clickReach, -clickReach, clickReach, clickReach);
}

QPainterPath WireItem::shape() const
{
    return QPainterPathStroker(QPen(Qt::black, 2 * clickReach)).createStroke(m_route);
}

void WireItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    // Long thick lines are slow to paint, and zoomed out they would be a hairline anyway.
    const qreal width = painter->worldTransform().m11() < 0.4 ? 0
        : m_selected || m_highlight                           ? 2.6
                                                              : 1.7;
    const bool dashed = m_wire.shown == Wire::Shown::OnSelection;
    painter->strokePath(m_route, QPen(colour(), width, dashed ? Qt::DashLine : Qt::SolidLine));
}

} // namespace hearth
