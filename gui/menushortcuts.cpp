#include "gui/menushortcuts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace hearth {
namespace {

bool hasWindowShortcut(const QList<QAction *> &actions, const QKeySequence &keys)
{
    return std::ranges::any_of(actions, [&](const QAction *action) {
        return action->menu()
            ? hasWindowShortcut(action->menu()->actions(), keys)
            : action->shortcutContext() == Qt::WindowShortcut && action->shortcuts().contains(keys);
    });
}

class OverrideFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        // For these three, each field decides whether they mean its own text.
        const auto &key = static_cast<const QKeyEvent &>(*event);
        return key.modifiers().testFlag(Qt::ControlModifier) && !key.matches(QKeySequence::Undo)
            && !key.matches(QKeySequence::Redo) && !key.matches(QKeySequence::Find)
            && hasWindowShortcut(static_cast<QMenuBar *>(parent())->actions(),
                                 key.keyCombination());
    }
};

} // namespace

void keepShortcutsFromFields(QMenuBar &menus)
{
    auto *filter = new OverrideFilter(&menus);
    QObject::connect(qApp, &QApplication::focusChanged, filter, [filter](QWidget *, QWidget *now) {
        if (now && !QApplication::activeModalWidget())
            now->installEventFilter(filter);
    });
}

} // namespace hearth
