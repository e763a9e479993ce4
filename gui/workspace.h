#pragma once

#include <QSplitter>

class QTabWidget;

namespace hearth {

class Canvas;
class Document;
class Palette;
class Reviewer;

/// The canvas with its panels around it.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    Workspace(Document &document, const Reviewer &reviewer);

    Canvas &canvas() const { return *m_canvas; }
    void focusSearch();
    void addTab(QWidget *page, const QString &title);
    /// Brings a page of the bottom tabs to the front.
    void showTab(QWidget *page);
    void showProblems();

private:
    QWidget *bottomTabs(Document &document, const Reviewer &reviewer);
    /// They show only for a design that was imported.
    void addImportTabs(Document &document, const Reviewer &reviewer);

    Canvas *m_canvas;
    Palette *m_palette;
    QTabWidget *m_tabs;
    QSplitter *m_middle;
};

} // namespace hearth
