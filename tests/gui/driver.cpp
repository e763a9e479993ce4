#include "tests/gui/driver.h"

#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/text/filewriting.h"
#include "gui/theme.h"
#include "tests/support/designs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>

#include <QSettings>
#include <QThreadPool>
#include <QTreeWidget>

namespace hearth::test {
namespace {

QWidget *findVisible(const QWidget &root, const QString &name, int occurrence)
{
    for (QWidget *child : root.findChildren<QWidget *>()) {
        const auto *button = qobject_cast<QAbstractButton *>(child);
        const bool named = child->accessibleName() == name || (button && button->text() == name);
        if (named && child->isVisible() && occurrence-- == 0)
            return child;
    }
    qFatal("No visible widget is called '%s'", qPrintable(name));
}

void processPendingEvents()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

void typeInto(QWindow *window, const QString &text)
{
    for (const QChar letter : text) {
        if (letter == '\n')
            QTest::keyClick(window, Qt::Key_Return);
        else
            QTest::keyClick(window, letter.toLatin1());
        processPendingEvents();
    }
}

} // namespace

Driver::Driver(const std::optional<Design> &design, FirstView view, QSize size)
{
    QSettings().setValue("canvas/codeFirst", view == FirstView::Code);
    if (qApp->styleSheet().isEmpty())
        theme::restore();
    m_window.resize(size);
    m_window.show();
    m_window.activateWindow(); // There may be no window manager.
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window never became active");
    if (design) {
        writeTextFile(path("design.hearth"), writeDesign(*design)).orThrow();
        m_window.open(path("design.hearth"));
    }
    m_dialogWatch.callOnTimeout([this] { answerDialog(); });
    m_dialogWatch.start(20);
    processPendingEvents();
}

QString Driver::selection() const
{
    QStringList result;
    for (const ElementId &id : m_window.document().selection().elements)
        result << addressOf(design(), id);
    result.sort();
    return result.join(' ');
}

QString Driver::textIn(const QString &objectName) const
{
    auto *root = m_window.findChild<QWidget *>(objectName);
    QStringList texts;
    for (const QLabel *label :
         root->findChildren<QLabel *>() + QList{qobject_cast<QLabel *>(root)}) {
        if (label && label->isVisible())
            texts << label->text();
    }
    return texts.join('\n');
}

QWidget *Driver::widget(const QString &name, int occurrence) const
{
    return findVisible(m_window, name, occurrence);
}

QPoint Driver::pointOf(const QWidget *widget, std::optional<QPoint> inside) const
{
    for (QScrollArea *area : m_window.findChildren<QScrollArea *>()) {
        if (area->isAncestorOf(widget))
            area->ensureWidgetVisible(const_cast<QWidget *>(widget));
    }
    return widget->mapTo(
        &m_window,
        inside.value_or(QPoint(std::min(widget->width() / 2, 12), widget->height() / 2)));
}

QPoint Driver::pointOf(QPointF scenePoint) const
{
    return pointOf(canvas().viewport(), canvas().mapFromScene(scenePoint));
}

QPoint Driver::node(const QString &address) const
{
    return pointOf(canvas().scene().itemFor(idOf(design(), address))->handle().center());
}

QPoint Driver::socket(const QString &address) const
{
    return pointOf(canvas().scene().itemFor(idOf(design(), address))->sockets().last());
}

QPoint Driver::emptyCanvas() const
{
    return pointOf(canvas().viewport(), QPoint(canvas().width() / 2, 12));
}

QPoint Driver::paletteItem(const QString &title) const
{
    auto *list = m_window.findChild<QListWidget *>("paletteList");
    const QListWidgetItem *item = list->findItems(' ' + title, Qt::MatchExactly).first();
    list->scrollToItem(item);
    return pointOf(list->viewport(), list->visualItemRect(item).center());
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, modifiers, point);
    processPendingEvents();
}

void Driver::showTab(const QString &title)
{
    for (const QTabBar *tabs : m_window.findChildren<QTabBar *>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index).startsWith(title))
                click(pointOf(tabs, tabs->tabRect(index).center()));
        }
    }
}

void Driver::doubleClick(QPoint point)
{
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, point);
    processPendingEvents();
}

void Driver::drag(QPoint from, QPoint to, Qt::MouseButton button,
                  const std::function<void()> &beforeRelease)
{
    QTest::mousePress(m_window.windowHandle(), button, {}, from);
    for (const QPoint step : {(from + to) / 2, to})
        QTest::mouseMove(m_window.windowHandle(), step);
    if (beforeRelease)
        beforeRelease();
    QTest::mouseRelease(m_window.windowHandle(), button, {}, to);
    processPendingEvents();
}

void Driver::press(QKeyCombination keys)
{
    QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
    // There is no window manager to give the focus back after a dialog.
    m_window.activateWindow();
    processPendingEvents();
}

void Driver::type(const QString &text)
{
    typeInto(m_window.windowHandle(), text);
}

void Driver::fill(const QString &name, const QString &text, int occurrence)
{
    click(name, occurrence);
    press(Qt::CTRL | Qt::Key_A);
    type(text);
}

void Driver::choose(const QString &entry)
{
    QWidget *popup = QApplication::activePopupWidget();
    QVERIFY2(popup, "No menu is open");
    QPoint point;
    if (const auto *menu = qobject_cast<QMenu *>(popup)) {
        for (QAction *action : menu->actions()) {
            // Newer releases of Qt leave the ellipsis out of it.
            if (action->iconText().section('\t', 0, 0) == entry
                || action->iconText() + "…" == entry)
                point = menu->actionGeometry(action).center();
        }
    } else if (auto *list = qobject_cast<QListView *>(popup) ? qobject_cast<QListView *>(popup)
                                                             : popup->findChild<QListView *>()) {
        const QAbstractItemModel *model = list->model();
        for (const QModelIndex &index :
             model->match(model->index(0, 0), Qt::DisplayRole, entry, 1, Qt::MatchExactly)) {
            list->scrollTo(index);
            point = list->viewport()->mapTo(popup, list->visualRect(index).center());
        }
    }
    QVERIFY2(!point.isNull(), qPrintable("The menu has no " + entry));
    QTest::mouseMove(popup->windowHandle(), point);
    QTest::mouseClick(popup->windowHandle(), Qt::LeftButton, {}, point);
    m_window.activateWindow();
    processPendingEvents();
}

void Driver::command(const QString &text)
{
    press(Qt::CTRL | Qt::Key_K);
    type(text + '\n');
}

void Driver::arrange()
{
    click("Arrange");
    awaitWorkers();
}

const NodeState &Driver::stateOf(const QString &address) const
{
    return canvas().scene().itemFor(idOf(design(), address))->state();
}

QString Driver::badgeOf(const QString &address) const
{
    return stateOf(address).change.value_or(NodeChange{}).text;
}

void Driver::awaitWorkers()
{
    QTRY_VERIFY_WITH_TIMEOUT(!m_window.checker().isBusy(), 120'000); // Sanitizers are slow.
    QThreadPool::globalInstance()->waitForDone();
    processPendingEvents();
}

void Driver::willEnterPath(const QString &path)
{
    m_answers.append([path](QWidget &dialog) {
        QTest::keyClick(dialog.windowHandle(), Qt::Key_A, Qt::ControlModifier);
        typeInto(dialog.windowHandle(), path);
        if (QWidget *completions = QApplication::activePopupWidget())
            QTest::keyClick(completions->windowHandle(), Qt::Key_Escape);
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
    });
}

void Driver::willAnswer(const QString &button)
{
    m_answers.append([button](QWidget &dialog) {
        const QWidget *target = findVisible(dialog, button, 0);
        QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {},
                          target->mapTo(&dialog, target->rect().center()));
    });
}

/// Its labels, and then a line for each row of its table.
static QString textOfSheet(const QWidget &dialog)
{
    QStringList lines;
    for (const QLabel *label : dialog.findChildren<QLabel *>())
        lines << label->text();
    for (QTreeWidgetItemIterator row(dialog.findChild<QTreeWidget *>()); *row; ++row)
        lines << (*row)->text(0) + ": " + (*row)->text(1);
    return lines.join('\n');
}

void Driver::answerDialog()
{
    QWidget *dialog = QApplication::activeModalWidget();
    // A button's menu blocks like a dialog.
    if (m_cancelsAll && !dialog && QThread::currentThread()->loopLevel() > 0)
        dialog = QApplication::activePopupWidget();
    if (dialog && m_cancelsAll)
        dialog->close();
    if (!dialog || m_cancelsAll || !dialog->isActiveWindow())
        return;
    if (const auto *box = qobject_cast<QMessageBox *>(dialog))
        m_dialogText = box->text();
    else if (dialog->findChild<QTreeWidget *>())
        m_dialogText = textOfSheet(*dialog);
    if (m_answers.isEmpty()) {
        dialog->close();
        QFAIL(qPrintable("An unexpected dialog: " + m_dialogText));
    }
    m_answers.takeFirst()(*dialog);
}

} // namespace hearth::test
