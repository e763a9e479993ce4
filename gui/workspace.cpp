#include "gui/workspace.h"

#include "core/catalog/wellknown.h"
#include "core/model/modules.h"
#include "gui/backgroundchecker.h"
#include "gui/bottomtabs.h"
#include "gui/breadcrumb.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/dependencyview.h"
#include "gui/canvas/infrastructureview.h"
#include "gui/canvas/noticebar.h"
#include "gui/icons.h"
#include "gui/panels/codepane.h"
#include "gui/panels/inspector.h"
#include "gui/panels/outline.h"
#include "gui/panels/palette.h"
#include "gui/widgets.h"

#include <QApplication>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace hearth {
namespace {

/// What is wrong inside a module shows on each of its uses too.
Diagnostics onUses(const Document &document, const Diagnostics &diagnostics)
{
    const auto liesWithin = [](const Diagnostic &diagnostic, const QList<ElementId> &trail) {
        return diagnostic.trail.isEmpty() || diagnostic.trail.mid(0, trail.size()) == trail;
    };
    Diagnostics result = diagnostics;
    result.removeIf(
        [&](const Diagnostic &diagnostic) { return !liesWithin(diagnostic, document.trail()); });
    for (const Resource *use : document.openModule().resourcesOf(kinds::module)) {
        const QList<ElementId> inside
            = modulesUsedBy(document.project(), document.project().modules.at(use->module))
            << use->module;
        const auto first = std::ranges::find_if(diagnostics, [&](const Diagnostic &diagnostic) {
            return inside.contains(document.project().moduleOf(diagnostic.subject.element).id)
                && liesWithin(diagnostic, document.trail() + QList{use->id});
        });
        if (first != diagnostics.end())
            result.emplace_back(*first).subject = {use->id};
    }
    return tidied(result);
}

} // namespace

Workspace::Workspace(Document &document, const BackgroundChecker &checker)
    : m_canvas(new Canvas(document))
    , m_dependencies(new DependencyView(document, checker))
    , m_infrastructure(new InfrastructureView(*m_canvas, checker))
    , m_views(new QStackedWidget)
    , m_outline(new Outline(document))
    , m_tabs(new BottomTabs(document, checker))
    , m_code(new CodePane(document, checker, {Target::Hot, Target::Hcl}))
    , m_stages(new QStackedWidget)
    , m_docks(new PanelDocks(*this))
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto *drawing = new QWidget;
    auto *column = new QVBoxLayout(drawing);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new Breadcrumb(document));
    column->addWidget(m_canvas, 1);
    for (QWidget *page :
         std::initializer_list<QWidget *>{drawing, m_infrastructure, m_dependencies})
        m_views->addWidget(page);
    connectViews(document);
    setCentralWidget(m_views);

    auto *palette = new Palette(document);
    auto *lists = new QTabWidget;
    lists->addTab(palette, tr("Add"));
    lists->addTab(m_outline, tr("Outline"));
    m_stages->addWidget(m_tabs);
    m_docks->add(Panel::Palette, tr("Palette"), lists);
    m_docks->add(Panel::Inspector, tr("Inspector"), new Inspector(document, checker));
    m_docks->add(Panel::Code, tr("Code"), m_code);
    m_docks->add(Panel::Tabs, tr("Bottom Tabs"), m_stages);
    connectTabs();

    connect(&document, &Document::lineRevealed, this, [this] { m_docks->reveal(m_code); });
    connect(m_code, &CodePane::wideWanted, this, &Workspace::setCodeWide);
    connect(palette, &Palette::chosen, this, [this](const Placeable &what) {
        if (&view() == m_infrastructure && !what.module && !catalog::kind(what.kind).isAnnotation())
            return m_infrastructure->place(what, m_infrastructure->selectedNode());
        Q_EMIT m_canvas->needed();
        m_canvas->place(what);
    });
    const auto markProblems = [this, &document, &checker] {
        m_canvas->scene().showProblems(onUses(document, checker.problems()));
    };
    connect(&checker, &BackgroundChecker::problemsChanged, m_canvas, markProblems);
    connect(&document, &Document::moduleOpened, m_canvas, markProblems, Qt::QueuedConnection);
}

void Workspace::connectTabs()
{
    QToolButton *fold = widgets::iconButton("fold", tr("Fold or unfold the tabs (Ctrl+J)"));
    fold->setFocusPolicy(Qt::NoFocus);
    fold->setObjectName("foldTabs");
    m_tabs->setCornerWidget(fold);
    connect(fold, &QToolButton::clicked, this,
            [this] { m_docks->setTabsFolded(!m_docks->areTabsFolded()); });
    connect(m_docks, &PanelDocks::tabsFoldedChanged, fold, [this, fold](bool folded) {
        fold->setEnabled(m_docks->canFoldTabs());
        fold->setIcon(icons::muted(folded ? "up" : "fold"));
        if (folded)
            showStage(nullptr);
    });
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this] { m_docks->setTabsFolded(false); });
    connect(m_tabs, &BottomTabs::pageWanted, this, qOverload<QWidget *>(&Workspace::showTab));
}

QString Workspace::focusedTab() const
{
    return m_tabs->isAncestorOf(QApplication::focusWidget()) ? m_tabs->currentName() : QString();
}

QWidget *Workspace::newViewSwitch()
{
    auto *tabs = new QTabBar;
    tabs->setObjectName("viewSwitch");
    tabs->setUsesScrollButtons(false);
    tabs->setAccessibleName(tr("View"));
    tabs->setExpanding(false);
    tabs->setDrawBase(false);
    tabs->setFocusPolicy(Qt::NoFocus); // Each has a shortcut.
    const auto add = [tabs](const QString &title, const QString &tip) {
        tabs->setTabToolTip(tabs->addTab(title), tip);
    };
    add(tr("Infrastructure"), tr("Show what the design deploys, with its modules opened"));
    add(tr("Traffic"), tr("Show who may connect to whom, and draw new rules"));
    add(tr("Code Structure"), tr("Show one module at a time, with all that its code has"));
    add(tr("Dependencies"), tr("Show every object, and what it waits for"));
    connect(tabs, &QTabBar::currentChanged, this, [this](int index) {
        if (View(index) != m_view)
            showView(View(index));
    });
    connect(this, &Workspace::viewChanged, tabs,
            [this, tabs] { tabs->setCurrentIndex(int(m_view)); });
    return tabs;
}

void Workspace::connectViews(Document &document)
{
    connect(&document, &Document::wasReset, this, [this] {
        showView(QSettings().value("canvas/codeFirst").toBool() ? View::Code
                                                                : View::Infrastructure);
    });
    // Whoever makes a module on the canvas goes on working there.
    connect(&document, &Document::changed, this, [this, &document] {
        const bool isPlain = infrastructure::isDrawnAsDeployed(document.project());
        if (m_view == View::Infrastructure && isPlain != (&view() == m_canvas))
            showView(isPlain ? View::Infrastructure : View::Code);
    });
    connect(m_canvas, &Canvas::needed, this, [this] {
        if (&view() == m_infrastructure)
            showView(infrastructure::isDrawnAsDeployed(m_canvas->document().project())
                         ? View::Infrastructure
                         : View::Code);
    });
}

void Workspace::showView(View wanted)
{
    m_view = wanted;
    const bool isDrawn = wanted == View::Code
        || (wanted == View::Infrastructure
            && infrastructure::isDrawnAsDeployed(m_canvas->document().project()));
    QWidget *page = isDrawn            ? m_canvas->parentWidget()
        : wanted == View::Dependencies ? static_cast<QWidget *>(m_dependencies)
                                       : m_infrastructure;
    m_infrastructure->setTrafficShown(wanted == View::Traffic);
    if (page != m_views->currentWidget()) {
        m_views->setCurrentWidget(page);
        m_infrastructure->addActions(m_canvas->actions());
        m_canvas->notice().moveTo(view());
        if (isDrawn)
            page->layout()->activate();
        if (&view() != m_canvas
            || !infrastructure::isDrawnAsDeployed(m_canvas->document().project()))
            fit();
        view().setFocus();
    }
    Q_EMIT viewChanged();
}

ZoomableView &Workspace::view() const
{
    auto *own = qobject_cast<ZoomableView *>(m_views->currentWidget());
    return own ? *own : *m_canvas;
}

void Workspace::fit()
{
    view().frame(view().contentExtent());
}

void Workspace::focusNextPane(int step)
{
    const QList<QWidget *> panes = QList<QWidget *>{m_views} + m_docks->shownContents();
    const auto current = std::ranges::find_if(
        panes, [](const QWidget *pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype next = current == panes.end()
        ? 0
        : (current - panes.begin() + step + panes.size()) % panes.size();
    panes[next]->activateWindow();
    if (next == 0)
        return view().setFocus();
    m_docks->reveal(panes[next]);
    widgets::focusFirstIn(*panes[next]);
}

void Workspace::focusTab(QWidget *page)
{
    if (m_tabs->indexOf(page) >= 0)
        showStage(nullptr);
    for (QTabWidget *tabs : findChildren<QTabWidget *>()) {
        if (tabs->indexOf(page) >= 0)
            tabs->setCurrentWidget(page);
    }
    m_docks->reveal(page);
    page->activateWindow();
    widgets::focusFirstIn(*page);
}

void Workspace::addTab(QWidget *page, const QString &name, const QString &title)
{
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tabs->add(page, name, title);
}

void Workspace::showTab(QWidget *page)
{
    showStage(nullptr);
    m_tabs->setCurrentWidget(page);
    m_docks->reveal(page);
}

void Workspace::showTab(const QString &name)
{
    if (QWidget *page = m_tabs->pageNamed(name))
        showTab(page);
}

void Workspace::addStage(QWidget *stage)
{
    stage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_stages->addWidget(stage);
}

void Workspace::showStage(QWidget *stage)
{
    m_stages->setCurrentIndex(stage ? m_stages->indexOf(stage) : 0);
    m_docks->setWithheld(Panel::Tabs, isPresenting() && !stage);
    if (stage)
        m_docks->reveal(stage);
    Q_EMIT stageChanged(stage);
}

void Workspace::setCodeHidden(bool hidden)
{
    if (hidden)
        setCodeWide(false);
    m_docks->setWithheld(Panel::Code, hidden);
}

void Workspace::setCodeWide(bool wide)
{
    if (wide == isCodeWide() || isPresenting())
        return;
    m_code->setWide(wide);
    m_docks->setMode(wide ? PanelDocks::Mode::WideCode : PanelDocks::Mode::Usual);
    fit();
}

void Workspace::addLessonPanel(QWidget *panel)
{
    m_docks->add(Panel::Lesson, tr("Lesson"), panel);
}

void Workspace::showLessonPanel(bool shown)
{
    if (shown)
        Q_EMIT m_canvas->needed();
    m_docks->setWithheld(Panel::Lesson, !shown);
}

void Workspace::setPresenting(bool presenting)
{
    setCodeWide(false);
    m_docks->setMode(presenting ? PanelDocks::Mode::Presenting : PanelDocks::Mode::Usual);
    for (ZoomableView *each :
         std::initializer_list<ZoomableView *>{m_canvas, m_dependencies, m_infrastructure})
        each->setLargestFit(presenting ? 2 : 1);
    showStage(m_stages->currentIndex() == 0 ? nullptr : m_stages->currentWidget());
    view().setFocus();
    // The window takes a moment to fill the screen.
    QTimer::singleShot(100, this, &Workspace::fit);
}

} // namespace hearth
