#pragma once

#include "gui/document.h"
#include "gui/filekeeper.h"
#include "gui/reviewer.h"

#include <QMainWindow>
#include <QMenu>

class QStackedWidget;

namespace hearth {

class CanvasActions;
class Workspace;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString &path) { m_files.open(path); }
    const Document &document() const { return m_document; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addReachability(QMenu &menu);
    void addChanges(QMenu &menu);
    void addHelpMenu();
    void fillToolBar();
    void addEnvironmentSwitch();
    void addDeployPanel();
    void fillStatusBar();

    void showWorkspace(bool shown);
    void exportTo(Format format);
    void updateTitle();

    Document m_document;
    Reviewer m_reviewer{m_document};
    FileKeeper m_files{m_document, *this};
    QMap<Format, QString> m_exportFolders;

    QStackedWidget *m_pages;
    Workspace *m_workspace;
    CanvasActions *m_canvasActions;
    QToolBar *m_toolBar;
    QMenu *m_exportMenu = nullptr;
    QAction *m_exposure = nullptr;
    QList<std::function<bool()>> m_mayClose = {[this] { return m_files.mayClose(); }};
    QList<QAction *> m_needDesign; // Disabled on the start page.
};

} // namespace hearth
