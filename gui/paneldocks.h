#pragma once

#include <QMap>
#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QWidget;

namespace hearth {

enum class Panel { Inspector, Code, Tabs, Lesson, Palette };

/// The docks around the canvas. A panel is shown if the user wants it and the mode has room for it.
/// Its size is the user's: no content makes it larger.
class PanelDocks : public QObject
{
    Q_OBJECT

public:
    enum class Mode { Usual, WideCode, Presenting };

    explicit PanelDocks(QMainWindow &window);

    void add(Panel panel, const QString &title, QWidget *content);
    /// The checkable actions that show and hide the panels.
    QList<QAction *> toggles() const;
    /// The contents of the panels that are shown.
    QList<QWidget *> shownContents() const;
    /// Shows the panel that holds the widget, unless the mode has no room for it.
    void reveal(const QWidget *widget);
    /// Hides a panel for the time being, whatever the user wants.
    void setWithheld(Panel panel, bool withheld);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    /// Folded, the bottom panel shows only its row of tabs. Elsewhere it is never folded.
    bool areTabsFolded() const { return m_wantsTabsFolded && canFoldTabs(); }
    bool canFoldTabs() const;
    void setTabsFolded(bool folded);

    /// Puts every panel where it is in a new window.
    void reset();
    void save();
    /// Has the panels take the saved places when they first show, since the window must have its
    /// size by then.
    void restoreWhenShown() { m_restoresWhenShown = true; }

Q_SIGNALS:
    void tabsFoldedChanged(bool folded);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Dock {
        QDockWidget *widget = nullptr;
        QAction *toggle = nullptr;
        bool isWithheld = false;
    };

    /// Gives false if nothing was saved.
    bool restore();
    void updateVisibility();
    void updateFolding();
    void resize(Panel panel, int size, Qt::Orientation orientation);

    QMainWindow &m_window;
    QMap<Panel, Dock> m_docks;
    Mode m_mode = Mode::Usual;
    bool m_isPlaced = false; // By reset() or restore().
    bool m_restoresWhenShown = false;
    bool m_wantsTabsFolded = false;
    int m_unfoldedHeight = 0;
    int m_narrowWidth = 0; // Of the code, before it was made wide.
};

} // namespace hearth
