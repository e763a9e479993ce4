#include "gui/inputgate.h"

#include "gui/document.h"

#include <QApplication>
#include <QMouseEvent>

namespace hearth {
namespace {

/// The widget that the input is meant for, which may be null; nothing if the event is no input that
/// can start an edit. Widgets pass events on to their parents, so those of the window count.
std::optional<QObject *> aimOf(const QObject &receiver, const QEvent &event)
{
    switch (event.type()) {
    case QEvent::Shortcut: return nullptr;
    case QEvent::InputMethod: return QApplication::focusWidget();
    case QEvent::KeyPress:
        return receiver.isWindowType() ? std::optional(QApplication::focusWidget()) : std::nullopt;
    case QEvent::MouseButtonPress:
    case QEvent::Drop:
        if (!receiver.isWindowType())
            return {};
        return event.isSinglePointEvent()
            ? QApplication::widgetAt(
                  static_cast<const QSinglePointEvent &>(event).globalPosition().toPoint())
            : nullptr;
    default: return {};
    }
}

} // namespace

InputGate::InputGate(Document &document)
    : m_document(document)
{
    qApp->installEventFilter(this);
}

bool InputGate::eventFilter(QObject *receiver, QEvent *event)
{
    if (const std::optional<QObject *> aim = aimOf(*receiver, *event)) {
        const QObject *editor = *aim;
        while (editor && editor != m_document.lastEditor())
            editor = editor->parent();
        if (!editor)
            m_document.reconcile();
    }
    return false;
}

} // namespace hearth
