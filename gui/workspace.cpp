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
#include "gui/panels/codepane.h"
#include "gui/panels/inspector.h"
#include "gui/panels/outline.h"
#include "gui/panels/palette.h"
#include "gui/widgets.h"

#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QVBoxLayout>

namespace hearth {
namespace {

struct Pane {
    QWidget *widget;
    int size;
    int stretch;
};

QSplitter *fill(QSplitter *splitter, const QList<Pane> &panes)
{
    QList<int> sizes;
    for (const Pane &pane : panes) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(int(sizes.size()), pane.stretch);
        sizes.append(pane.size);
    }
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes(sizes);
    return splitter;
}

QWidget *onPanel(QWidget *content)
{
    auto *panel = new QFrame;
    panel->setObjectName("panel");
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(content);
    return panel;
}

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
    , m_viewSwitch(onPanel(newViewTabs()))
    , m_outline(new Outline(document))
    , m_tabs(new BottomTabs(document, checker))
    , m_code(new CodePane(document, checker, {Target::Hot, Target::Hcl}))
    , m_stages(new QStackedWidget)
    , m_left(new QSplitter(Qt::Vertical))
    , m_middle(new QSplitter(Qt::Vertical))
    , m_side(new QSplitter(Qt::Vertical))
{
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
    auto *viewArea = new QWidget;
    auto *viewColumn = new QVBoxLayout(viewArea);
    viewColumn->setContentsMargins({});
    viewColumn->setSpacing(0);
    viewColumn->addWidget(m_viewSwitch);
    viewColumn->addWidget(m_views, 1);

    auto *palette = new Palette(document);
    auto *lists = new QTabWidget;
    lists->addTab(palette, tr("Add"));
    lists->addTab(m_outline, tr("Outline"));
    m_stages->addWidget(onPanel(m_tabs));
    auto *inspector = new Inspector(document, checker);
    QWidget *left = onPanel(lists);
    m_panes = {m_views, inspector, m_code, m_stages, left};

    fill(m_left, {{left, 300, 1}});
    fill(m_middle, {{viewArea, 600, 1}, {m_stages, 200, 0}});
    fill(m_side, {{inspector, 480, 1}, {m_code, 320, 1}});
    m_side->setMinimumWidth(370);
    m_left->setMinimumWidth(170);
    fill(this, {{m_left, 204, 0}, {m_middle, 872, 3}, {m_side, 420, 1}});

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

QWidget *Workspace::newViewTabs()
{
    auto *tabs = new QTabBar;
    tabs->setAccessibleName(tr("View"));
    tabs->setExpanding(false);
    tabs->setDrawBase(false);
    tabs->setFocusPolicy(Qt::NoFocus); // Each has a shortcut.
    for (const QString &title :
         {tr("Infrastructure"), tr("Traffic"), tr("Code Structure"), tr("Dependencies")})
        tabs->addTab(title);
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
    view().frame(static_cast<CanvasScene *>(view().QGraphicsView::scene())->extent());
}

void Workspace::focusNextPane(int step)
{
    const auto current = std::ranges::find_if(m_panes, [this](const QWidget *pane) {
        return pane->isAncestorOf(window()->focusWidget());
    });
    qsizetype next = current == m_panes.end() ? -step : current - m_panes.begin();
    do
        next = (next + step + m_panes.size()) % m_panes.size();
    while (next != 0 && !m_panes[next]->isVisible());
    if (next == 0)
        view().setFocus();
    else
        widgets::focusFirstIn(*m_panes[next]);
}

void Workspace::focusTab(QWidget *page)
{
    if (m_tabs->indexOf(page) >= 0)
        showStage(nullptr);
    for (QTabWidget *tabs : findChildren<QTabWidget *>()) {
        if (tabs->indexOf(page) >= 0)
            tabs->setCurrentWidget(page);
    }
    widgets::focusFirstIn(*page);
}

void Workspace::saveSizes() const
{
    if (isCodeWide())
        return;
    QSettings().setValue("window/panes",
                         QVariantList{saveState(), m_middle->saveState(), m_side->saveState()});
}

void Workspace::restoreSizes()
{
    QVariantList states = QSettings().value("window/panes").toList();
    for (QSplitter *splitter : {static_cast<QSplitter *>(this), m_middle, m_side})
        splitter->restoreState(states.isEmpty() ? QByteArray() : states.takeFirst().toByteArray());
}

void Workspace::addTab(QWidget *page, const QString &name, const QString &title)
{
    connect(m_tabs, &QTabWidget::currentChanged, page, [this, page] {
        if (m_tabs->currentWidget() == page)
            makeRoomBelow(std::min(310, m_middle->height() * 2 / 5));
    });
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tabs->add(page, name, title);
}

void Workspace::makeRoomBelow(int height)
{
    if (m_middle->sizes().last() >= height)
        return;
    m_middle->setSizes({m_middle->height() - height, height});
    fit();
}

void Workspace::showTab(QWidget *page)
{
    showStage(nullptr);
    m_tabs->setCurrentWidget(page);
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
    m_stages->setVisible(stage || !m_presenting);
    Q_EMIT stageChanged(stage);
    if (stage)
        makeRoomBelow(m_middle->height() * 2 / 5);
    if (m_presenting)
        fitSoon();
}

void Workspace::setCodeHidden(bool hidden)
{
    if (hidden)
        setCodeWide(false);
    m_code->setHidden(hidden);
}

void Workspace::setCodeWide(bool wide)
{
    if (wide == isCodeWide())
        return;
    const QList<int> before = std::exchange(m_narrowSizes, wide ? sizes() : QList<int>());
    m_code->setWide(wide);
    m_side->widget(0)->setHidden(wide);
    m_left->setHidden(wide);
    setSizes(wide ? QList{0, width() / 2, width() / 2} : before);
    fitSoon();
}

void Workspace::addGuide(QWidget *guide)
{
    m_left->insertWidget(0, guide);
    m_panes.insert(m_panes.size() - 1, guide);
    guide->setMinimumWidth(320);
    guide->hide();
}

void Workspace::showGuide(bool shown)
{
    if (shown)
        Q_EMIT m_canvas->needed();
    if (m_left->widget(0)->isHidden() != shown)
        return;
    m_left->widget(0)->setVisible(shown);
    m_left->setSizes({std::min(450, height() * 3 / 4), std::max(height() - 450, height() / 4)});
    m_left->setMinimumWidth(shown ? 320 : 170);
    const int left = shown ? 340 : 204;
    setSizes({left, width() - left - m_side->minimumWidth(), m_side->minimumWidth()});
    fitSoon();
}

void Workspace::setPresenting(bool presenting)
{
    setCodeWide(false);
    m_presenting = presenting;
    m_left->setHidden(presenting);
    m_side->setHidden(presenting);
    m_viewSwitch->setHidden(presenting);
    for (ZoomableView *each :
         std::initializer_list<ZoomableView *>{m_canvas, m_dependencies, m_infrastructure})
        each->setLargestFit(presenting ? 2 : 1);
    showStage(m_stages->currentIndex() == 0 ? nullptr : m_stages->currentWidget());
    view().setFocus();
    fitSoon();
}

void Workspace::fitSoon()
{
    // The window may still be changing its size.
    QTimer::singleShot(100, this, &Workspace::fit);
}

} // namespace hearth
