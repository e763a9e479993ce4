#include "gui/canvas/nodeitem.h"

#include "core/catalog/wellknown.h"
#include "gui/canvas/nodepainter.h"
#include "gui/theme.h"

#include <QPainter>

namespace hearth {

QColor Highlight::colour() const
{
    const theme::Colours &colours = theme::colours();
    return std::array{colours.of(Hue::Green), colours.of(Hue::Blue), colours.accent,
                      colours.warning, colours.error}[size_t(tone)];
}

QColor NodeChange::colour() const
{
    const theme::Colours &colours = theme::colours();
    return effect >= Effect::Rebuild ? colours.error
        : effect >= Effect::Disrupt  ? colours.warning
        : effect >= Effect::Import   ? colours.of(Hue::Blue)
        : effect == Effect::Create   ? colours.of(Hue::Green)
                                     : colours.muted;
}

NodeItem::NodeItem(const Node &node)
{
    setNode(node);
}

void NodeItem::setNode(const Node &node)
{
    if (node == m_node)
        return;
    if (node.rect.size() != m_node.rect.size())
        prepareGeometryChange();
    m_node = node;
    // A subnet lies above any network, even one that it does not belong to.
    const bool nests = std::ranges::any_of(catalog::kind(node.kind).properties, &Property::home);
    setZValue(int(node.role == Role::Area ? Layer::Areas
                      : !node.isFrame()   ? Layer::Cards
                      : nests             ? Layer::InnerFrames
                                          : Layer::Frames));
    // An area or a group's frame would be hidden by the frame around it.
    if ((node.role == Role::Area && node.depth > 0)
        || (node.isFrame() && node.kind == kinds::securityGroup))
        setZValue(int(Layer::InnerFrames) + 0.5);
    setPos(node.rect.topLeft());
    update();
}

QList<QPoint> NodeItem::sockets() const
{
    const auto [left, right] = m_node.sockets();
    return m_node.isAnnotation() ? QList<QPoint>() : QList{left, right};
}

QRect NodeItem::nameRect() const
{
    const QRect inCard(50, 9, rect().width() - 58, 22);
    const QRect inFrame(38, 9, rect().width() / 2 - 38, 24);
    return (m_node.isFrame() ? inFrame : inCard).translated(rect().topLeft());
}

QRect NodeItem::handle() const
{
    const int height = m_node.isFrame() ? metrics::framePadding.top()
        : m_node.role == Role::Area     ? metrics::areaPadding.top()
                                        : rect().height();
    return {rect().topLeft(), QSize(rect().width(), height)};
}

QRect NodeItem::grip() const
{
    constexpr int side = 18;
    return m_node.isCard() ? QRect()
                           : QRect(rect().bottomRight() - QPoint(side, side), rect().bottomRight());
}

QRectF NodeItem::boundingRect() const
{
    constexpr int overhang = 12; // Of sockets, the halo and the badge.
    return QRectF({}, rect().size()).adjusted(-overhang, -overhang, overhang, overhang);
}

void NodeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *widget)
{
    const qreal scale = painter->worldTransform().m11();
    painter->translate(-rect().topLeft());
    paintNode(*painter, *this,
              !widget                                       ? Finish::Picture
                  : scale < (m_state.crowded ? 0.25 : 0.13) ? Finish::Blocks
                  : scale < 0.5 && m_state.crowded          ? Finish::Names
                                                            : Finish::Interactive);
}

} // namespace hearth
