#include "core/edits/connections.h"
#include "core/reach/trafficedits.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/trafficmenu.h"
#include "gui/canvas/wiring.h"
#include "gui/icons.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QMenu>
#include <QPainter>

namespace hearth {
namespace {

void offerPartners(Canvas &canvas, const ElementId &from, QPoint point)
{
    widgets::popUp(canvas, canvas.mapFromScene(point), [&](QMenu &menu) {
        QObject::connect(&canvas.document(), &Document::changed, &menu, &QMenu::close);
        for (const Kind *kind :
             partnersOf(canvas.document().openModule().resources.at(from).type()))
            menu.addAction(icons::of(*kind), kind->title, &canvas,
                           [&canvas, kind, from, point] { wireToNew(canvas, from, *kind, point); });
    });
}

class Wiring : public Gesture
{
public:
    Wiring(Canvas &canvas, ElementId from)
        : m_canvas(canvas)
        , m_from(from)
    {
    }

    ~Wiring() override
    {
        markNodes([](const ElementId &) { return NodeState::Fit::Idle; });
    }

    void move(QPoint point) override
    {
        using enum NodeState::Fit;
        if (!std::exchange(m_point, point)) {
            markNodes([this](const ElementId &id) {
                return id == m_from                                              ? Idle
                    : planConnection(m_topology, m_from, id) || meansTraffic(id) ? Legal
                                                                                 : Illegal;
            });
        }
        m_canvas.scene().showHover(targetAt(point));
    }

    void finish(QPoint point) override
    {
        const ElementId target = targetAt(point);
        if (!target)
            offerPartners(m_canvas, m_from, point);
        else if (target != m_from && meansTraffic(target))
            offerTraffic(m_canvas, m_canvas, m_canvas.mapFromScene(point), m_from, target);
        else if (target != m_from)
            wireUp(m_canvas, m_topology.design(), m_from, target);
    }

    void click() override { m_canvas.document().select({{m_from}}); }

    void paint(QPainter &painter) const override
    {
        if (!m_point)
            return;
        const NodeItem &source = *m_canvas.scene().itemFor(m_from);
        const QPoint socket = source.sockets()[m_point->x() > source.rect().center().x() ? 1 : 0];
        const QPoint pull((m_point->x() - socket.x()) / 2, 0);
        QPainterPath curve(socket);
        curve.cubicTo(socket + pull, *m_point - pull, *m_point);
        painter.strokePath(curve, QPen(theme::colours().accent, 2));
    }

private:
    /// Between hosts, subnets and the internet, a drag that makes no wire asks for traffic.
    bool meansTraffic(const ElementId &target) const
    {
        const KindId from = m_diagram.nodes.at(m_from).kind;
        const KindId to = m_diagram.nodes.at(target).kind;
        return reach::isTrafficEnd(from) && reach::isTrafficEnd(to)
            && (from != kinds::externalNetwork || to != from)
            && !planConnection(m_topology, m_from, target);
    }

    void markNodes(const std::function<NodeState::Fit(const ElementId &)> &fitOf)
    {
        for (const Node &node : m_diagram.nodes) {
            if (NodeItem *item = m_canvas.scene().itemFor(node.id))
                item->set(&NodeState::fit, fitOf(node.id));
        }
    }

    /// The inside of a frame that the source lies in counts as empty canvas.
    ElementId targetAt(QPoint point) const
    {
        const CanvasScene::Hit hit = m_canvas.scene().hitTest(point);
        const Node *frame = m_diagram.frameAt(point);
        const ElementId target = hit.wire && frame ? frame->id : hit.node;
        const bool surrounds
            = target != m_from && m_diagram.isWithin(m_diagram.nodes.at(m_from), target);
        return surrounds || (target && m_diagram.nodes.at(target).isAnnotation()) ? ElementId()
                                                                                  : target;
    }

    Canvas &m_canvas;
    const ElementId m_from;
    const Topology m_topology = m_canvas.document().view().topology();
    const Diagram m_diagram = m_canvas.document().diagram();
    std::optional<QPoint> m_point;
};

} // namespace

std::unique_ptr<Gesture> gestures::wire(Canvas &canvas, const ElementId &from)
{
    return std::make_unique<Wiring>(canvas, from);
}

} // namespace hearth
