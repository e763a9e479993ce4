#include "gui/canvas/renameeditor.h"

#include "core/edits/naming.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/noticebar.h"

#include <QKeyEvent>

namespace hearth {

RenameEditor::RenameEditor(Canvas &canvas, const ElementId &node)
    : QLineEdit(canvas.document().openModule().nameOf(node), &canvas)
    , m_canvas(canvas)
    , m_node(node)
{
    setAccessibleName(tr("New name"));
    const QRect name = canvas.mapFromScene(canvas.scene().itemFor(node)->nameRect()).boundingRect();
    setGeometry(name.x() - 8, name.center().y() - sizeHint().height() / 2,
                std::max(name.width() + 8, 140), sizeHint().height());
    connect(&canvas.document(), &Document::changed, this, &RenameEditor::leave);
    connect(&canvas, &Canvas::zoomChanged, this, &QWidget::clearFocus);
    selectAll();
    show();
    setFocus();
}

bool RenameEditor::commit()
{
    Document &document = m_canvas.document();
    if (!document.has(m_node)) // Its module has been left.
        return false;
    const Result<Design> renamed = rename(document.openModule(), m_node, text().trimmed());
    if (renamed)
        document.apply(tr("Rename"), *renamed);
    else
        m_canvas.notice().say(renamed.error().message());
    return bool(renamed);
}

void RenameEditor::leave()
{
    if (std::exchange(m_left, true))
        return;
    if (hasFocus())
        m_canvas.setFocus();
    hide();
    deleteLater();
}

void RenameEditor::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape || (enter && commit()))
        leave();
    else
        QLineEdit::keyPressEvent(event);
    event->accept(); // Arrow keys must not reach the canvas.
}

void RenameEditor::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    if (!m_left && event->reason() != Qt::PopupFocusReason) {
        commit();
        leave();
    }
}

} // namespace hearth
