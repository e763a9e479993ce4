#include "gui/mainwindow.h"

#include "core/catalog/wellknown.h"
#include "core/text/wording.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/canvasactions.h"
#include "gui/canvas/layoutmenu.h"
#include "gui/canvas/moduleimport.h"
#include "gui/commands.h"
#include "gui/files/exportmenu.h"
#include "gui/files/filebanner.h"
#include "gui/help/helpmenu.h"
#include "gui/icons.h"
#include "gui/learning/learnmenu.h"
#include "gui/menushortcuts.h"
#include "gui/startpage.h"
#include "gui/viewmenu.h"
#include "gui/widgets.h"
#include "gui/workspace.h"

#ifdef HEARTH_DEPLOY
#include "gui/deploy/deploypanel.h"
#endif

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace hearth {

constexpr QSize usualSize(1500, 1040);

MainWindow::MainWindow()
    : m_pages(new QStackedWidget)
    , m_workspace(new Workspace(m_document, m_checker))
    , m_commands(new CommandBox(this))
    , m_toolBar(addToolBar(tr("Tools")))
    , m_exportMenu(new ExportMenu(*m_workspace, m_files, this))
{
    setWindowIcon(QIcon(":/icons/hearth.svg"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    m_toolBar->setIconSize({22, 16}); // The extra width is the gap before a text.
    auto *start = new StartPage(m_files, m_course);
    m_pages->addWidget(widgets::scrolling(start));
    start->setObjectName("startPage");
    m_pages->addWidget(m_workspace);
    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new FileBanner(m_files, m_autosave));
    column->addWidget(m_pages, 1);

    addFileMenu();
    addEditMenu();
    addCanvasMenus();
    addLearnMenu();
    menuBar()->addMenu(new HelpMenu(*m_workspace, this));
    fillToolBar();
    addDeployPanel();
    fillStatusBar();
    keepShortcutsFromFields(*menuBar());

    connect(&m_document, &Document::wasReset, this, [this] { showWorkspace(true); });
    connect(&m_document, &Document::changed, this, &MainWindow::updateTitle);
    // Its commands hold ids of the design as it was.
    connect(&m_document, &Document::changed, m_commands, &QWidget::hide);
    connect(&m_files, &FileKeeper::pathChanged, this, &MainWindow::updateTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);

    showWorkspace(false);
    resize(usualSize.boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow()
{
    delete takeCentralWidget(); // Its widgets use the document, which is a member.
}

void MainWindow::open(const QString &path)
{
    lessons::isLesson(path) ? m_course.open(path) : m_files.open(path);
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, &m_files, &FileKeeper::startNew);
    m_toolBar->addAction(menu->addAction(icons::muted("open"), tr("&Open…"), QKeySequence::Open,
                                         &m_files, &FileKeeper::chooseAndOpen));

    menu->addAction(tr("Open &Folder…"), &m_files, &FileKeeper::chooseAndOpenFolder);
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : FileKeeper::recentFiles())
            recent->addAction(widgets::caption(path), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *examples = menu->addMenu(tr("Open E&xample"));
    for (const QString &path : StartPage::examples())
        examples->addAction(QFileInfo(path).baseName(), this, [this, path] { open(path); });

    QAction *again
        = menu->addAction(tr("&Import Again"), Qt::Key_F5, &m_files, &FileKeeper::importAgain);
    m_document.watch(again, {},
                     [this, again] { again->setEnabled(m_document.project().source.has_value()); });
    menu->addSeparator();
    QAction *save = menu->addAction(icons::muted("save"), tr("&Save"), QKeySequence::Save, &m_files,
                                    &FileKeeper::save);
    m_toolBar->addAction(save);
    m_needDesign << save
                 << menu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_files,
                                    &FileKeeper::saveAs);

    m_needDesign << menu->addMenu(m_exportMenu) << m_exportMenu->actions()
                 << menu->addAction(tr("&Print…"), QKeySequence::Print, m_exportMenu,
                                    &ExportMenu::print);

    menu->addSeparator();
    m_needDesign << menu->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, [this] {
        m_files.startNew();
        if (!m_document.isModified())
            showWorkspace(false);
    });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QAction *undo = m_document.history().createUndoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIcon(icons::muted("undo"));
    undo->setIconText(tr("Undo"));
    QAction *redo = m_document.history().createRedoAction(this);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIcon(icons::muted("redo"));
    redo->setIconText(tr("Redo"));
    m_toolBar->addSeparator();
    m_toolBar->addActions({undo, redo});

    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    Canvas &canvas = m_workspace->canvas();
    menu->addActions((new CanvasActions(canvas))->editing());

    QAction *wire = menu->addAction(tr("&Wire To…"), Qt::Key_W, this, [this, &canvas] {
        m_commands->offer(
            tr("Wire %1 to…")
                .arg(m_document.openModule().nameOf(m_document.selectedNodes().first())),
            wiringCommands(canvas));
    });
    wire->setShortcutContext(Qt::WidgetShortcut);
    canvas.insertAction(canvas.actions().first(), wire);
    const auto updateEnabled
        = [this, wire] { wire->setEnabled(m_document.selectedNodes().size() == 1); };
    connect(&m_document, &Document::selectionChanged, wire, updateEnabled);
    m_document.watch(wire, {}, updateEnabled);

    menu->addSeparator();
    QAction *picture = menu->addAction(tr("Copy as a P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                                       m_exportMenu, &ExportMenu::copyPicture);
    canvas.offer(picture);
    menu->addAction(tr("Copy a Module &from Another Design…"), this,
                    [this, &canvas] { copyModuleIn(canvas, m_files.folder()); });
    m_needDesign << menu->menuAction() << picture
                 << menu->addAction(tr("Add, Find or Run Anythin&g…"), Qt::CTRL | Qt::Key_K, this,
                                    [this] {
                                        m_commands->offer(tr("Add, find or run anything"),
                                                          allCommands(*m_workspace, *menuBar()));
                                    });
}

void MainWindow::addCanvasMenus()
{
    auto *layout = new LayoutMenu(m_workspace->canvas(), this);
    auto *view = new ViewMenu(*m_workspace, m_checker, m_files, this);
    m_needDesign << menuBar()->addMenu(layout) << layout->arrangeAll() << view->needingDesign();
    menuBar()->addMenu(view);
    m_toolBar->addSeparator();
    m_toolBar->addWidget(m_workspace->newViewSwitch());
    m_toolBar->addSeparator();
    layout->arrangeAll()->setIcon(icons::muted("arrange"));
    m_toolBar->addActions(QList{layout->arrangeAll()} + view->tools());
    for (QAction *action : {layout->arrangeAll(), view->tools().last()}) {
        auto *button = qobject_cast<QToolButton *>(m_toolBar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

void MainWindow::addLearnMenu()
{
    auto *menu = new LearnMenu(*m_workspace, m_checker, m_files, m_course, this);
    menuBar()->addMenu(menu);
    m_needDesign << menu->needingDesign();
    m_toolBar->addSeparator();
    m_toolBar->addActions(menu->tools());
    connect(menu, &LearnMenu::presentingChanged, this, [this](bool presenting) {
        m_toolBar->setHidden(presenting);
        statusBar()->setHidden(presenting);
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    });
}

void MainWindow::fillToolBar()
{
    m_toolBar->setMovable(false);
    addEnvironmentSwitch();
    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(space);
    QPushButton *button = widgets::button(tr("Export…"));
    button->setMenu(m_exportMenu);
    m_toolBar->addWidget(button);
}

void MainWindow::addEnvironmentSwitch()
{
    QComboBox *box = widgets::comboBox(tr("Environment"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(tr("The environment that is shown, checked and deployed"));
    box->setFixedWidth(126);
    const QList<QAction *> actions = {m_toolBar->addSeparator(), m_toolBar->addWidget(box)};
    m_document.watch(box, {}, [this, box, actions] {
        const ElementList<Environment> &environments = m_document.project().environments;
        box->clear();
        for (const Environment &environment : environments)
            box->addItem(environment.name);
        box->addItem(tr("no environment"));
        box->setCurrentIndex(
            int((environments.ids() << ElementId()).indexOf(m_document.environment())));
        for (QAction *action : actions)
            action->setVisible(!environments.isEmpty());
    });
    connect(box, &QComboBox::activated, this, [this](int index) {
        m_document.setEnvironment(m_document.project().environments.ids().value(index));
    });
}

void MainWindow::addDeployPanel()
{
#ifdef HEARTH_DEPLOY
    auto *panel = new DeployPanel(m_document, m_files, m_workspace->canvas().scene());
    const auto show = [this, panel] { m_workspace->showTab(panel); };
    m_workspace->addTab(panel, "deploy", tr("Deploy"));
    connect(panel, &DeployPanel::needsAttention, this, show);
    m_mayClose.prepend([panel] { return panel->mayClose(); });

    QPushButton *button = widgets::button(tr("Deploy…"), "primary");
    connect(button, &QPushButton::clicked, this, show);
    m_toolBar->addWidget(button);
#endif
}

void MainWindow::fillStatusBar()
{
    QLabel *totals = widgets::label({}, "muted");
    QLabel *zoom = widgets::label({}, "muted");
    totals->setObjectName("totals");
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(totals, 1);
    statusBar()->addPermanentWidget(zoom);

    const auto showZoom
        = [this, zoom] { zoom->setText(tr("%1%").arg(qRound(m_workspace->view().zoom() * 100))); };
    for (const ZoomableView *view : m_workspace->findChildren<ZoomableView *>())
        connect(view, &ZoomableView::zoomChanged, zoom, showZoom);
    connect(m_workspace, &Workspace::viewChanged, zoom, showZoom);
    const auto showTotals = [this, totals] {
        QStringList parts = {summarize(m_document.problemsOfText() + m_checker.problems(),
                                       m_checker.latest().silenced.size())};
        for (const KindId &kind :
             {kinds::server, kinds::subnet, kinds::volume, kinds::floatingIp}) {
            if (const qsizetype number
                = m_checker.latest().exports.hot.objects.resourcesOf(kind).size())
                parts << counted(number, catalog::kind(kind).noun());
        }
        totals->setText(parts.join("  ·  "));
    };
    connect(&m_checker, &BackgroundChecker::problemsChanged, totals, showTotals);
    connect(&m_document, &Document::textChanged, totals, [this, showTotals] {
        if (!m_checker.isBusy())
            showTotals();
    });
}

void MainWindow::showWorkspace(bool shown)
{
    if (!shown)
        findChild<LearnMenu *>()->stopPresenting();
    m_toolBar->setVisible(shown && !m_workspace->isPresenting());
    statusBar()->setVisible(shown && !m_workspace->isPresenting());
    // The panels are placed when they first show, so the pages must have their size by then.
    layout()->activate();
    centralWidget()->layout()->activate();
    m_workspace->resize(m_pages->size());
    m_pages->setCurrentIndex(shown ? 1 : 0);
    for (QAction *action : std::as_const(m_needDesign))
        action->setEnabled(shown);
    updateTitle();
    if (shown) {
        m_workspace->layout()->activate();
        m_workspace->fit();
        m_workspace->view().setFocus();
    }
}

void MainWindow::restoreLayout()
{
    // A window of the screen's own size would push its status bar off the screen with its frame.
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()) && size() != usualSize)
        setWindowState(Qt::WindowMaximized);
    m_workspace->docks().restoreWhenShown();
}

void MainWindow::updateTitle()
{
    const bool editing = m_pages->currentWidget() == m_workspace;
    const QString name = m_files.title();
    setWindowTitle(editing ? name + "[*] – Hearth" : "Hearth[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!event->mimeData()->urls().value(0).isLocalFile())
        return;
    // A file manager would delete what it has been told was moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Queued, since opening may ask a question while the other program waits for the drop to end.
    QMetaObject::invokeMethod(
        this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { open(path); },
        Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(
        std::ranges::all_of(m_mayClose, [](const auto &agrees) { return agrees(); }));
    findChild<LearnMenu *>()->stopPresenting();
    QSettings().setValue("window/geometry", saveGeometry());
    m_workspace->setCodeWide(false);
    m_workspace->docks().save();
}

} // namespace hearth
