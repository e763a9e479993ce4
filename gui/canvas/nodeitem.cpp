#include "gui/canvas/nodeitem.h"

#include "gui/canvas/nodepainter.h"
#include "gui/theme.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace hearth {

QColor Highlight::colour() const
{
    const theme::Colours &colours = theme::colours();
    return std::array{colours.of(Hue::Green), colours.accent, colours.warning,
                      colours.error}[size_t(tone)];
}

QColor NodeChange::colour() const
{
    const theme::Colours &colours = theme::colours();
    return effect >= Effect::Rebuild ? colours.error
        : effect >= Effect::Disrupt  ? colours.warning
        : effect == Effect::Update   ? colours.of(Hue::Blue)
        : effect == Effect::Create   ? colours.of(Hue::Green)
                                     : colours.muted;
}

NodeItem::NodeItem(const Node &node)
{
    setNode(node);
}

void NodeItem::setNode(const Node &node)
{
    constexpr int cardLayer = 20;
    if (node != m_node) {
        m_node = node;
        // A subnet lies above any network, even one that it does not belong to.
        const bool nests
            = std::ranges::any_of(catalog::kind(node.kind).properties, &Property::home);
        setZValue(node.isFrame() ? int(nests) : cardLayer);
        update();
    }
    setRect(node.rect);
}

void NodeItem::setRect(const QRect &rect)
{
    if (rect.size() != m_size) {
        prepareGeometryChange();
        m_size = rect.size();
    }
    setPos(rect.topLeft());
}

QList<QPoint> NodeItem::sockets() const
{
    const QRect box = rect();
    const int y = box.y() + (m_node.isFrame() ? box.height() : metrics::card.height()) / 2;
    return {{box.x(), y}, {box.x() + box.width(), y}};
}

QRect NodeItem::nameRect() const
{
    const QRect inCard(50, 9, m_size.width() - 58, 22);
    const QRect inFrame(38, 9, m_size.width() / 2 - 38, 24);
    return (m_node.isFrame() ? inFrame : inCard).translated(rect().topLeft());
}

QRect NodeItem::handle() const
{
    const int height = m_node.isFrame() ? metrics::framePadding.top() : m_size.height();
    return {rect().topLeft(), QSize(m_size.width(), height)};
}

QRect NodeItem::grip() const
{
    constexpr int side = 18;
    return m_node.isFrame() ? QRect(rect().bottomRight() - QPoint(side, side), rect().bottomRight())
                            : QRect();
}

QRectF NodeItem::boundingRect() const
{
    constexpr int overhang = 12; // Of sockets, the halo and the badge.
    return QRectF({}, m_size).adjusted(-overhang, -overhang, overhang, overhang);
}

void NodeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    painter->translate(-rect().topLeft());
    paintNode(*painter, *this,
              QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()));
}

} // namespace hearth
