#pragma once

#include "gui/backgroundchecker.h"
#include "gui/document.h"
#include "gui/files/autosave.h"
#include "gui/files/filekeeper.h"
#include "gui/inputgate.h"
#include "gui/learning/course.h"

#include <QMainWindow>
#include <QMenu>

class QStackedWidget;

namespace hearth {

class CommandBox;
class ExportMenu;
class Workspace;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString &path);
    /// The same, for a file that has been read already.
    void open(const QString &path, const Import &content) { m_files.adopt(content, path); }
    const Document &document() const { return m_document; }
    const BackgroundChecker &checker() const { return m_checker; }
    /// Takes the geometry and the sizes of the panes that the last window was closed with.
    void restoreLayout();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addCanvasMenus();
    void addLearnMenu();
    void fillToolBar();
    void addEnvironmentSwitch();
    void addDeployPanel();
    void fillStatusBar();

    void showWorkspace(bool shown);
    void updateTitle();

    Document m_document;
    InputGate m_inputGate{m_document};
    BackgroundChecker m_checker{m_document};
    FileKeeper m_files{m_document, *this};
    Autosave m_autosave{m_document, m_files};
    Course m_course{m_document, m_files, *this};

    QStackedWidget *m_pages;
    Workspace *m_workspace;
    CommandBox *m_commands;
    QToolBar *m_toolBar;
    ExportMenu *m_exportMenu;
    QList<std::function<bool()>> m_mayClose = {[this] { return m_files.mayClose(); }};
    QList<QAction *> m_needDesign; // Disabled on the start page.
};

} // namespace hearth
