#include "core/edits/connections.h"
#include "core/edits/creation.h"
#include "core/text/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/icons.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QMenu>
#include <QPainter>

namespace hearth {
namespace {

/// Wires two nodes of a design that may be ahead of the document, or says why not.
void wireUp(Canvas &canvas, const Design &design, const ElementId &from, const ElementId &to)
{
    const Result<Connection> connection = planConnection(Topology(design), from, to);
    if (!connection)
        return canvas.notice().say(connection.error().message());
    canvas.document().apply(Tr::tr("Wire %1 to %2").arg(design.nameOf(from), design.nameOf(to)),
                            connection->apply(design));
    canvas.notice().offerLogin(connection->holder);
}

void offerPartners(Canvas &canvas, const ElementId &from, QPoint point)
{
    widgets::popUp(canvas, canvas.mapFromScene(point), [&](QMenu &menu) {
        QObject::connect(&canvas.document(), &Document::changed, &menu, &QMenu::close);
        for (const Kind *kind : partnersOf(canvas.document().design().resources.at(from).type())) {
            menu.addAction(icons::of(*kind), kind->title, &canvas, [&canvas, kind, from, point] {
                const Added added = addNode(canvas.document().design(), kind->id, point);
                // A new router or floating IP comes wired to the external network.
                const bool wired
                    = std::ranges::any_of(fold(added.design).wires, [&](const Wire &wire) {
                          return wire.from == added.id && wire.to == from;
                      });
                if (wired)
                    canvas.document().apply(Tr::tr("Add %1").arg(kind->noun()), added.design);
                else
                    wireUp(canvas, added.design, from, added.id);
                canvas.document().reveal({added.id});
            });
        }
    });
}

class Wiring : public Gesture
{
public:
    Wiring(Canvas &canvas, ElementId from)
        : m_canvas(canvas)
        , m_from(std::move(from))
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
                return id == m_from                          ? Idle
                    : planConnection(m_topology, m_from, id) ? Legal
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
        painter.strokePath(horizontalCurve(socket, *m_point), QPen(theme::colours().accent, 2));
    }

private:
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
            = target != m_from && m_diagram.withContents({target}).contains(m_from);
        return surrounds ? ElementId() : target;
    }

    Canvas &m_canvas;
    const ElementId m_from;
    const Topology m_topology{m_canvas.document().design()};
    const Diagram m_diagram = m_canvas.document().diagram();
    std::optional<QPoint> m_point;
};

} // namespace

std::unique_ptr<Gesture> gestures::wire(Canvas &canvas, const ElementId &from)
{
    return std::make_unique<Wiring>(canvas, from);
}

} // namespace hearth
