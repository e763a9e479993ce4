#include "core/edits/movement.h"
#include "core/text/tr.h"
#include "gui/canvas/canvas.h"

#include <QSet>

namespace hearth {
namespace {

class Move : public Gesture
{
public:
    Move(Canvas &canvas, QPoint start, const ElementId &node, bool extend)
        : m_canvas(canvas)
        , m_start(start)
        , m_node(node)
        , m_extend(extend)
    {
        const QList<ElementId> selected = m_document.selectedNodes();
        m_wasSelected = selected.contains(node);
        if (!m_wasSelected)
            m_document.select({extend ? selected + QList{node} : QList{node}});
        m_moving = m_document.diagram().withContents(m_document.selectedNodes());
    }

    void move(QPoint point) override
    {
        const Diagram &diagram = m_document.diagram();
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
        m_document.apply(
            Tr::tr("Move"),
            moveNodes(m_document.design(), m_document.selectedNodes(), point - m_start));
    }

    void click() override
    {
        if (!m_wasSelected)
            return;
        QList<ElementId> others = m_document.selectedNodes();
        others.removeAll(m_node);
        m_document.select({m_extend ? others : QList{m_node}});
    }

private:
    Canvas &m_canvas;
    Document &m_document = m_canvas.document();
    QPoint m_start;
    ElementId m_node;
    bool m_extend;
    bool m_wasSelected = false;
    QSet<ElementId> m_moving;
};

class Resize : public Gesture
{
public:
    Resize(Canvas &canvas, QPoint start, ElementId frame)
        : m_canvas(canvas)
        , m_start(start)
        , m_frame(std::move(frame))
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
        return resizeFrame(m_document.design(), m_frame, size + QSize(growth.x(), growth.y()));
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
    return std::make_unique<Move>(canvas, start, node, extend);
}

std::unique_ptr<Gesture> gestures::resize(Canvas &canvas, QPoint start, const ElementId &frame)
{
    return std::make_unique<Resize>(canvas, start, frame);
}

} // namespace hearth
