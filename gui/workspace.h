#pragma once

#include "gui/paneldocks.h"

#include <QMainWindow>

class QStackedWidget;

namespace hearth {

class BottomTabs;
class Canvas;
class CodePane;
class DependencyView;
class Document;
class InfrastructureView;
class BackgroundChecker;
class ZoomableView;

/// The canvas with its panels around it.
class Workspace : public QMainWindow
{
    Q_OBJECT

public:
    Workspace(Document &document, const BackgroundChecker &checker);

    Canvas &canvas() const { return *m_canvas; }
    InfrastructureView &infrastructure() const { return *m_infrastructure; }

    enum class View { Infrastructure, Traffic, Code, Dependencies };
    View shownView() const { return m_view; }
    void showView(View wanted);
    /// The widget of that view. The canvas shows the infrastructure too, as long as the design is
    /// drawn as it deploys.
    ZoomableView &view() const;
    /// Shows all of that.
    void fit();

    /// Takes the focus on to the next of the canvas, the inspector, the code, the tabs and the
    /// palette.
    void focusNextPane(int step);
    /// Brings a page of any tabs to the front, and gives it the focus.
    void focusTab(QWidget *page);
    void focusOutline() { focusTab(m_outline); }

    PanelDocks &docks() const { return *m_docks; }
    /// A new switch between the views, for the tool bar.
    QWidget *newViewSwitch();
    /// The name of the bottom tab that has the focus, if one has.
    QString focusedTab() const;

    void addTab(QWidget *page, const QString &name, const QString &title);
    /// Brings a page of the bottom tabs to the front.
    void showTab(QWidget *page);
    void showTab(const QString &name);

    /// A stage is a widget that takes the place of the bottom tabs, such as the walk-through. It
    /// stays in a presentation.
    void addStage(QWidget *stage);
    /// Null brings the tabs back.
    void showStage(QWidget *stage);
    void setCodeHidden(bool hidden);
    /// Gives the code half the window, in the place of the inspector and the palette.
    void setCodeWide(bool wide);
    bool isCodeWide() const { return m_docks->mode() == PanelDocks::Mode::WideCode; }
    /// It stands above the palette.
    void addLessonPanel(QWidget *panel);
    void showLessonPanel(bool shown);
    /// Leaves only the canvas, and any stage.
    void setPresenting(bool presenting);
    bool isPresenting() const { return m_docks->mode() == PanelDocks::Mode::Presenting; }

Q_SIGNALS:
    void viewChanged();
    void stageChanged(const QWidget *stage);

private:
    void connectTabs();
    void connectViews(Document &document);

    Canvas *m_canvas;
    DependencyView *m_dependencies;
    InfrastructureView *m_infrastructure;
    QStackedWidget *m_views;
    View m_view = View::Infrastructure;
    QWidget *m_outline;
    BottomTabs *m_tabs;
    CodePane *m_code;
    QStackedWidget *m_stages;
    PanelDocks *m_docks;
};

} // namespace hearth
