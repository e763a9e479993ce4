#pragma once

#include "gui/canvas/canvas.h"
#include "gui/mainwindow.h"

#include <QTemporaryDir>
#include <QTimer>

namespace hearth::test {

/// Works a main window as a person does: every event goes in at the window system's level, and
/// finds its widget by position or by focus. Points are in the window's coordinates.
class Driver
{
public:
    enum class FirstView { Code, Infrastructure };
    static constexpr QSize smallScreen{1366, 768};

    /// Opens a copy of the design, or else stays on the start page.
    explicit Driver(const std::optional<Design> &design = {}, FirstView view = FirstView::Code,
                    QSize size = {1500, 1040});

    MainWindow &window() { return m_window; }
    Canvas &canvas() const { return *m_window.findChild<Canvas *>(); }
    const Design &design() const { return m_window.document().openModule(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// The addresses of the selected elements, with spaces between.
    QString selection() const;
    const NodeState &stateOf(const QString &address) const;
    /// What the node says that an update would do to it.
    QString badgeOf(const QString &address) const;
    /// The text of all the visible labels inside the widget of that object name.
    QString textIn(const QString &objectName) const;

    /// A visible widget, by its accessible name or its text.
    QWidget *widget(const QString &name, int occurrence = 0) const;
    template<typename Widget>
    Widget *widget(const QString &name) const
    {
        return qobject_cast<Widget *>(widget(name));
    }

    QPoint pointOf(const QWidget *widget, std::optional<QPoint> inside = {}) const;
    QPoint pointOf(QPointF scenePoint) const;
    /// A card's middle, or a frame's heading.
    QPoint node(const QString &address) const;
    QPoint socket(const QString &address) const;
    QPoint emptyCanvas() const;
    QPoint paletteItem(const QString &title) const;

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QString &name, int occurrence = 0)
    {
        click(pointOf(widget(name, occurrence)));
    }
    /// Clicks the tab whose title starts so.
    void showTab(const QString &title);
    void doubleClick(QPoint point);
    /// `beforeRelease` runs while the button is still down.
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              const std::function<void()> &beforeRelease = {});
    void press(QKeyCombination keys);
    void type(const QString &text);
    /// Replaces the text of a field.
    void fill(const QString &name, const QString &text, int occurrence = 0);
    /// Clicks an entry of the menu or list that is open.
    void choose(const QString &entry);

    /// Runs the first match of Ctrl+K.
    void command(const QString &text);
    /// Clicks Arrange, and waits for it.
    void arrange();
    void awaitWorkers();

    // Dialogs block, so say beforehand how the next ones are to be answered.
    void willEnterPath(const QString &path);
    void willAnswer(const QString &button);
    void willWork(const std::function<void(QWidget &dialog)> &work) { m_answers.append(work); }
    void willCancelAll() { m_cancelsAll = true; }
    bool allDialogsCame() const { return m_answers.isEmpty(); }
    const QString &lastDialogText() const { return m_dialogText; }

private:
    void answerDialog();

    QTemporaryDir m_folder;
    MainWindow m_window;
    QList<std::function<void(QWidget &)>> m_answers;
    QTimer m_dialogWatch;
    QString m_dialogText;
    bool m_cancelsAll = false;
};

} // namespace hearth::test
