#include "core/diagram/snapping.h"
#include "core/edits/connections.h"
#include "core/edits/movement.h"
#include "core/text/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"
#include "gui/theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSet>

namespace hearth {
namespace {

class NodeMove : public Gesture
{
public:
    NodeMove(Canvas &canvas, QPoint start, const ElementId &node, bool extend)
        : m_canvas(canvas)
        , m_start(start)
        , m_node(node)
        , m_extend(extend)
    {
        const QList<ElementId> selected = m_document.selectedNodes();
        m_wasSelected = selected.contains(node);
        if (!m_wasSelected)
            m_document.select({extend ? selected + QList{node} : QList{node}});
        m_chosen = m_document.selectedNodes();
        m_moving = m_document.diagram().withContents(m_chosen);
    }

    void move(QPoint point) override
    {
        const Diagram &diagram = m_document.diagram();
        point = snapped(point);
        QHash<ElementId, QRect> rects;
        for (const ElementId &id : std::as_const(m_moving))
            rects.insert(id, diagram.nodes.at(id).rect.translated(point - m_start));
        m_canvas.scene().preview(rects);

        const Node *frame
            = diagram.frameAt(diagram.nodes.at(m_node).anchor() + point - m_start, m_moving);
        m_canvas.scene().showHover(frame ? frame->id : ElementId());
    }

    void finish(QPoint point) override
    {
        const Design before = m_document.openModule();
        const Node *card
            = m_moving.size() == 1 ? m_document.diagram().cardAt(point, m_moving) : nullptr;
        if (const Design wired = card ? connected(before, m_node, card->id) : before;
            wired != before) {
            // Dropped on a card that takes it: it is wired, and goes back to its place.
            if (m_document.apply(Tr::tr("Wire %1 to %2").arg(before.nameOf(m_node), card->name),
                                 wired))
                m_canvas.notice().offerLogin(m_node);
            return;
        }
        const Design moved = moveNodes(before, m_document.view().wholeDiagram(), m_chosen,
                                       snapped(point) - m_start);
        m_document.apply(Tr::tr("Move"),
                         m_moving.size() == 1 ? clearOfOthers(moved, m_node) : moved);
        explainLanding(before.resources != m_document.openModule().resources);
    }

    void click() override
    {
        if (!m_wasSelected)
            return;
        QList<ElementId> others = m_document.selectedNodes();
        others.removeAll(m_node);
        m_document.select({m_extend ? others : QList{m_node}});
    }

    void paint(QPainter &painter) const override
    {
        painter.setPen(QPen(theme::colours().accent, 0, Qt::DashLine));
        painter.drawLines(m_guides);
    }

private:
    QPoint snapped(QPoint point)
    {
        constexpr int reach = 6; // Pixels.
        m_guides.clear();
        if (!m_canvas.snaps() || QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier))
            return point;
        Node node = m_document.diagram().nodes.at(m_node);
        node.rect.translate(point - m_start);
        const Snap found = snap(node, m_document.diagram(), m_moving, m_canvas.visibleRect(),
                                std::min(metrics::gap, qRound(reach / m_canvas.zoom())));
        m_guides = found.guides;
        return point + found.shift;
    }

    /// Moving never breaks a link, which can surprise.
    void explainLanding(bool linked)
    {
        const Diagram &diagram = m_document.diagram();
        if (!diagram.nodes.contains(m_node)) // It has landed in a collapsed frame.
            return;
        const Node &node = diagram.nodes.at(m_node);
        const Node *frame = diagram.frameAt(node.anchor(), m_moving);
        for (const Wire &wire : diagram.wires) {
            const Node &other = diagram.nodes.at(wire.to);
            if (!frame || wire.from != m_node || other.kind != frame->kind || other.id == frame->id)
                continue;
            if (linked) {
                m_canvas.notice().say(
                    Tr::tr("%1 is now on %2 as well as %3. Delete the wire to leave %3.")
                        .arg(node.name, frame->name, other.name));
            } else if (node.frame != frame->id) {
                m_canvas.notice().say(
                    Tr::tr("%1 still belongs to %2. To change that, wire it to %3.")
                        .arg(node.name, other.name, frame->name));
            }
        }
    }

    Canvas &m_canvas;
    Document &m_document = m_canvas.document();
    QPoint m_start;
    ElementId m_node;
    bool m_extend;
    bool m_wasSelected = false;
    QList<ElementId> m_chosen;
    QSet<ElementId> m_moving;
    QList<QLine> m_guides;
};

class Resize : public Gesture
{
public:
    Resize(Canvas &canvas, QPoint start, ElementId frame)
        : m_canvas(canvas)
        , m_start(start)
        , m_frame(frame)
    {
        m_document.select({{m_frame}});
    }

    void move(QPoint point) override
    {
        m_canvas.scene().preview({{m_frame, resized(point).layout[m_frame]}});
    }
    void finish(QPoint point) override { m_document.apply(Tr::tr("Resize"), resized(point)); }

private:
    Design resized(QPoint point) const
    {
        const QPoint growth = point - m_start;
        const QSize size = m_document.diagram().nodes.at(m_frame).rect.size();
        return resizeFrame(m_document.openModule(), m_frame, size + QSize(growth.x(), growth.y()));
    }

    Canvas &m_canvas;
    Document &m_document = m_canvas.document();
    QPoint m_start;
    ElementId m_frame;
};

} // namespace

std::unique_ptr<Gesture> gestures::move(Canvas &canvas, QPoint start, const ElementId &node,
                                        bool extend)
{
    return std::make_unique<NodeMove>(canvas, start, node, extend);
}

std::unique_ptr<Gesture> gestures::resize(Canvas &canvas, QPoint start, const ElementId &frame)
{
    return std::make_unique<Resize>(canvas, start, frame);
}

} // namespace hearth
