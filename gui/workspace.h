#pragma once

#include <QSplitter>

class QTabWidget;

namespace hearth {

class Canvas;
class DependencyView;
class Document;
class Reviewer;
class ZoomableView;

/// The canvas with its panels around it.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    Workspace(Document &document, const Reviewer &reviewer);

    Canvas &canvas() const { return *m_canvas; }
    DependencyView &dependencies() const { return *m_dependencies; }
    /// Shows the dependency graph in the place of the canvas, or the canvas again.
    void showDependencies(bool shown);
    /// The canvas or the dependency graph.
    ZoomableView &view() const;

    /// Takes the focus on to the next of the canvas, the inspector, the code, the tabs and the
    /// palette.
    void focusNextPane(int step);
    /// Brings a page of any tabs to the front, and gives it the focus.
    void focusTab(QWidget *page);
    void focusOutline() { focusTab(m_outline); }

    void saveSizes() const;
    void restoreSizes();

    void addTab(QWidget *page, const QString &title);
    /// Brings a page of the bottom tabs to the front.
    void showTab(QWidget *page);
    void showProblems();

private:
    QWidget *bottomTabs(Document &document, const Reviewer &reviewer);
    /// They show only for a design that was imported.
    void addImportTabs(Document &document, const Reviewer &reviewer);

    Canvas *m_canvas;
    DependencyView *m_dependencies;
    QWidget *m_outline;
    QTabWidget *m_tabs;
    QSplitter *m_middle;
    QSplitter *m_side;
    QList<QWidget *> m_panes;
};

} // namespace hearth
