#include "tests/gui/monkey.h"

#include "tests/support/designs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace hearth::test {

Monkey::Monkey(Driver &user, quint32 seed)
    : m_user(user)
    , m_random(seed)
{
    user.willCancelAll();
    for (QWidget *widget : user.window().findChildren<QWidget *>()) {
        if (widget->inherits("hearth::DeployPanel"))
            widget->setEnabled(false);
    }
    for (QAction *action : user.window().findChildren<QAction *>()) {
        if (action->shortcut() == QKeySequence::Print)
            action->setEnabled(false);
    }
}

QString Monkey::act()
{
    static const QList<QString (Monkey::*)()> gestures
        = {&Monkey::addFromPalette, &Monkey::clickNode,  &Monkey::clickNode,  &Monkey::dragOnCanvas,
           &Monkey::dragOnCanvas,   &Monkey::pressKey,   &Monkey::pressKey,   &Monkey::runCommand,
           &Monkey::useMenu,        &Monkey::useControl, &Monkey::useControl, &Monkey::useControl};
    constexpr qsizetype crowded = 70;

    QString name = "clear some room";
    if (m_user.design().resources.size() > crowded && below(3) == 0) {
        m_user.click(someHandle());
        m_user.press(Qt::Key_Delete);
    } else if (!m_user.canvas().isVisible() && below(3) == 0) {
        name = "leave the dependencies";
        m_user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    } else if (m_user.window().isFullScreen() && below(3) == 0) {
        name = "stop presenting";
        m_user.command("present");
    } else {
        name = (this->*oneOf(gestures))();
    }
    workPopups();
    return name;
}

QPoint Monkey::anywhereIn(const QWidget &widget)
{
    const int x = below(widget.width());
    return m_user.pointOf(&widget, QPoint(x, below(widget.height())));
}

const NodeItem *Monkey::someNode()
{
    const Canvas &canvas = m_user.canvas();
    QList<const NodeItem *> items;
    for (const Node &node : m_user.window().document().diagram().nodes) {
        if (canvas.visibleRect().intersects(node.rect))
            items << m_user.canvas().scene().itemFor(node.id);
    }
    return oneOf(items);
}

QPoint Monkey::inView(QPoint scenePoint)
{
    return m_user.canvas().visibleRect().contains(scenePoint)
        ? m_user.pointOf(QPointF(scenePoint))
        : anywhereIn(*m_user.canvas().viewport());
}

QPoint Monkey::someHandle()
{
    const NodeItem *node = someNode();
    return node ? inView(node->handle().center()) : m_user.emptyCanvas();
}

QString Monkey::someText()
{
    static const QStringList texts
        = {"2",   "0",        "80",          "-1",       "web",          "db",
           "a b", "a,b",      "10.9.0.0/24", "10.0.1.9", "${var.size}",  "${repeat.index}",
           "${",  "<b>x</b>", "../x",        "=1+1",     "{a: [1, no]}", "${server.web.address}"};
    QString awkward = awkwardText(m_random).left(8);
    awkward.removeIf([](QChar each) { return each < ' ' || each > '~'; });
    return below(4) == 0 ? awkward : oneOf(texts);
}

QString Monkey::addFromPalette()
{
    auto *list = m_user.window().findChild<QListWidget *>("paletteList");
    if (!list->isVisible() && !m_user.window().isFullScreen())
        m_user.showTab("Add");
    const QListWidgetItem *item = list->item(below(list->count()));
    const QString name = "add" + item->text();
    list->scrollToItem(item);
    if (list->isVisible() && !item->isHidden())
        m_user.click(m_user.pointOf(list->viewport(), list->visualItemRect(item).center()));
    return name;
}

QString Monkey::clickNode()
{
    const QPoint point = someHandle();
    switch (below(6)) {
    case 0: m_user.doubleClick(point); return "double-click a node";
    case 1: m_user.click(point, Qt::ShiftModifier); return "extend the selection";
    case 2: m_user.click(anywhereIn(*m_user.canvas().viewport())); return "click the canvas";
    default: m_user.click(point); return "click a node";
    }
}

QString Monkey::dragOnCanvas()
{
    const QPoint anywhere = anywhereIn(*m_user.canvas().viewport());
    const NodeItem *node = someNode();
    QList<QPoint> starts = {anywhere};
    if (node) {
        for (const QPoint point : node->sockets() + QList<QPoint>(2, node->handle().center()))
            starts << inView(point);
        if (!node->grip().isEmpty())
            starts << inView(node->grip().center());
    }
    const QPoint from = oneOf(starts);
    const QPoint to = below(2) ? someHandle() : anywhereIn(*m_user.canvas().viewport());
    const Qt::MouseButton button = below(12) == 0 ? Qt::MiddleButton : Qt::LeftButton;
    QString name = "drag";
    m_user.drag(from, to, button, [&] {
        if (below(8) == 0)
            name += ", and meanwhile " + pressKey();
    });
    return name;
}

QString Monkey::pressKey()
{
    static const QStringList keys
        = QString(
              "Del Del Esc Esc F2 F6 Tab W Return Left Down Alt+Right Alt+Up Ctrl+A Ctrl+C Ctrl+X "
              "Ctrl+V Ctrl+V Ctrl+D Ctrl+G Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+L Ctrl+Shift+L Ctrl+. "
              "Ctrl+Return Ctrl+R Ctrl+0 Ctrl+0 Ctrl+2 Ctrl+- Ctrl+Space")
              .split(' ');
    const QString key = oneOf(keys);
    m_user.press(QKeySequence(key)[0]);
    if (key == "F2" || key == "W")
        m_user.type((key == "F2" ? someText() : QString()) + '\n');
    return "press " + key;
}

QString Monkey::runCommand()
{
    const QString text = QChar('a' + below(26)) + QString(below(2), QChar('a' + below(26)));
    m_user.press(Qt::CTRL | Qt::Key_K);
    m_user.type(text);
    for (int steps = below(6); steps > 0; --steps)
        m_user.press(Qt::Key_Down);
    m_user.press(Qt::Key_Return);
    return "run a command like " + text;
}

QString Monkey::useMenu()
{
    if (below(2) == 0) {
        // Platforms make this event from a right click; the offscreen one does not.
        QWidget *viewport = m_user.canvas().viewport();
        const QPoint point = viewport->mapFrom(&m_user.window(), someHandle());
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, viewport->mapToGlobal(point));
        QApplication::sendEvent(viewport, &event);
        return "use the context menu";
    }
    const QMenuBar *bar = m_user.window().menuBar();
    QAction *menu = oneOf(bar->actions());
    m_user.click(m_user.pointOf(bar, bar->actionGeometry(menu).center()));
    return "use the menu " + menu->iconText();
}

QString Monkey::useControl()
{
    QList<QWidget *> controls = m_user.window().findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) {
        static const QList<const QMetaObject *> sorts
            = {&QAbstractButton::staticMetaObject, &QAbstractItemView::staticMetaObject,
               &QComboBox::staticMetaObject,       &QLineEdit::staticMetaObject,
               &QPlainTextEdit::staticMetaObject,  &QTabBar::staticMetaObject};
        return !widget->isVisible() || !widget->isEnabled()
            || std::ranges::none_of(sorts, [&](const auto *sort) { return sort->cast(widget); });
    });
    if (controls.isEmpty())
        return pressKey();
    const QWidget *control = oneOf(controls);
    QString name
        = "use " + QString(control->metaObject()->className()) + ' ' + control->accessibleName();
    const bool takesText = control->inherits("QLineEdit") || control->inherits("QPlainTextEdit");
    m_user.click(anywhereIn(*control));
    if (takesText && !QApplication::activePopupWidget()) {
        if (below(4) > 0)
            m_user.press(Qt::CTRL | Qt::Key_A);
        const QString text = someText();
        m_user.type(text + (below(2) ? "\n" : ""));
        name += ": " + text;
    }
    return name;
}

void Monkey::workPopups()
{
    for (int clicks = 0; QWidget *popup = QApplication::activePopupWidget(); ++clicks) {
        const int x = below(popup->width());
        const QPoint point(x, below(popup->height()));
        QWindow *window = popup->windowHandle();
        if (clicks < 3) {
            QTest::mouseMove(window, point);
            QTest::mouseClick(window, Qt::LeftButton, {}, point);
        } else {
            popup->close();
        }
        QCoreApplication::processEvents();
    }
    m_user.window().activateWindow();
    QCoreApplication::processEvents();
}

} // namespace hearth::test
