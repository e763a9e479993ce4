#include "gui/canvas/canvas.h"
#include "gui/theme.h"

#include <QPainter>

namespace hearth {
namespace {

class Pan : public Gesture
{
public:
    Pan(Canvas &canvas, QPoint start)
        : m_canvas(canvas)
        , m_held(start)
    {
    }

    void move(QPoint point) override
    {
        m_canvas.panBy(m_canvas.transform().map(QPointF(point - m_held)).toPoint());
    }

private:
    Canvas &m_canvas;
    QPoint m_held;
};

class RubberBand : public Gesture
{
public:
    RubberBand(Document &document, QPoint start, ElementId clicked, bool extend)
        : m_document(document)
        , m_start(start)
        , m_clicked(clicked)
        , m_kept(extend ? document.selectedNodes() : QList<ElementId>())
    {
    }

    void move(QPoint point) override
    {
        m_band = QRect::span(m_start, point);
        QList<ElementId> chosen = m_kept;
        for (const Node &node : m_document.diagram().nodes) {
            const bool caught = node.isFrame() || node.role == Role::Area
                ? m_band.contains(node.rect)
                : m_band.intersects(node.rect);
            if (caught && !m_kept.contains(node.id))
                chosen.append(node.id);
        }
        m_document.select({chosen});
    }

    void click() override
    {
        m_document.select({m_kept.contains(m_clicked) ? m_kept : m_kept + QList{m_clicked}});
    }

    void paint(QPainter &painter) const override
    {
        QColor colour = theme::colours().accent;
        painter.setPen(QPen(colour, 0));
        colour.setAlphaF(0.08F);
        painter.setBrush(colour);
        painter.drawRect(m_band);
    }

private:
    Document &m_document;
    QPoint m_start;
    ElementId m_clicked;
    QList<ElementId> m_kept;
    QRect m_band;
};

} // namespace

std::unique_ptr<Gesture> gestures::pan(Canvas &canvas, QPoint start)
{
    return std::make_unique<Pan>(canvas, start);
}

std::unique_ptr<Gesture> gestures::rubberBand(Canvas &canvas, QPoint start,
                                              const ElementId &clicked, bool extend)
{
    return std::make_unique<RubberBand>(canvas.document(), start, clicked, extend);
}

} // namespace hearth
