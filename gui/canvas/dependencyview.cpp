#include "gui/canvas/dependencyview.h"

#include "core/analysis/dependencydiagram.h"
#include "gui/backgroundchecker.h"
#include "gui/theme.h"

#include <QMouseEvent>

namespace hearth {

DependencyView::DependencyView(Document &document, const BackgroundChecker &checker)
    : m_document(document)
    , m_checker(checker)
{
    setObjectName("canvas");
    setAccessibleName(tr("Dependency graph"));
    setScene(&m_scene);
    m_scene.setFocusing(true);
    connect(&checker, &BackgroundChecker::reviewed, this, &DependencyView::refresh);
}

void DependencyView::refresh()
{
    if (!isVisible())
        return;
    const bool wasEmpty = m_scene.extent().isEmpty();
    m_deployment = m_checker.latest().deployment;
    m_scene.showDiagram(m_deployment ? dependencyDiagram(m_deployment->lowered()) : Diagram());
    if (wasEmpty)
        fit();
}

void DependencyView::showEvent(QShowEvent *event)
{
    ZoomableView::showEvent(event);
    refresh();
    fit();
}

void DependencyView::mousePressEvent(QMouseEvent *event)
{
    m_held = event->pos();
    const ElementId object = m_scene.hitTest(mapToScene(event->pos()).toPoint()).node;
    m_scene.showSelection({{object}});
    if (object)
        m_document.reveal({m_deployment->lowered().origin(object)});
}

void DependencyView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons())
        panBy(event->pos() - std::exchange(m_held, event->pos()));
}

void DependencyView::drawForeground(QPainter *painter, const QRectF &)
{
    painter->resetTransform();
    painter->setFont(theme::font(12));
    painter->setPen(theme::colours().muted);
    painter->drawText(
        viewport()->rect().adjusted(12, 0, -12, -6), Qt::AlignBottom | Qt::TextWordWrap,
        tr("Objects with the same number are created at the same time. An arrow "
           "points to what must exist first. A dashed arrow is an order that Hearth adds."));
}

} // namespace hearth
