#include "gui/workspace.h"

#include "core/catalog/wellknown.h"
#include "core/model/modules.h"
#include "gui/breadcrumb.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/dependencyview.h"
#include "gui/panels/addresspanel.h"
#include "gui/panels/codepane.h"
#include "gui/panels/inspector.h"
#include "gui/panels/outline.h"
#include "gui/panels/palette.h"
#include "gui/panels/problemlist.h"
#include "gui/panels/tables.h"
#include "gui/reviewer.h"
#include "gui/widgets.h"

#include <QSettings>
#include <QTabWidget>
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
    for (const Resource *use : document.design().resourcesOf(kinds::module)) {
        const QList<ElementId> inside
            = modulesUsedBy(document.whole(), document.whole().modules.at(use->module))
            << use->module;
        const auto first = std::ranges::find_if(diagnostics, [&](const Diagnostic &diagnostic) {
            return inside.contains(document.whole().moduleOf(diagnostic.subject.element).id)
                && liesWithin(diagnostic, document.trail() + QList{use->id});
        });
        if (first != diagnostics.end())
            result.emplace_back(*first).subject = {use->id};
    }
    return tidied(result);
}

ProblemList *problemList(Document &document, const QString &name)
{
    auto *list = new ProblemList(document);
    list->setAccessibleName(name);
    return list;
}

QString withCount(const QString &title, qsizetype count)
{
    return count > 0 ? title + "  " + QString::number(count) : title;
}

Diagnostics located(const Document &document, Diagnostics diagnostics)
{
    for (Diagnostic &diagnostic : diagnostics)
        diagnostic = document.origin().lines.located(diagnostic);
    return diagnostics;
}

/// What only a conversion to the other format has to say.
Diagnostics ofConversion(const Document &document, const Review &review)
{
    const std::optional<Target> format = document.whole().importedFrom();
    Diagnostics found = format ? review.exports[otherThan(*format)].diagnostics : Diagnostics();
    found.removeIf([&](const Diagnostic &each) { return review.diagnostics.contains(each); });
    return located(document, found);
}

} // namespace

Workspace::Workspace(Document &document, const Reviewer &reviewer)
    : m_canvas(new Canvas(document))
    , m_dependencies(new DependencyView(document, reviewer))
    , m_outline(new Outline(document))
    , m_tabs(new QTabWidget)
    , m_middle(new QSplitter(Qt::Vertical))
    , m_side(new QSplitter(Qt::Vertical))
{
    auto *drawing = new QWidget;
    auto *column = new QVBoxLayout(drawing);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new Breadcrumb(document));
    column->addWidget(m_canvas, 1);
    column->addWidget(m_dependencies, 1);
    m_dependencies->hide();

    auto *palette = new Palette(document);
    auto *lists = new QTabWidget;
    lists->addTab(palette, tr("Add"));
    lists->addTab(m_outline, tr("Outline"));
    QWidget *left = onPanel(lists);
    QWidget *bottom = bottomTabs(document, reviewer);
    auto *inspector = new Inspector(document, reviewer);
    auto *code = new CodePane(document, reviewer);
    m_panes = {drawing, inspector, code, bottom, left};

    fill(m_middle, {{drawing, 600, 1}, {bottom, 200, 0}});
    fill(m_side, {{inspector, 480, 1}, {code, 320, 1}});
    m_side->setMinimumWidth(370);
    left->setMinimumWidth(170);
    fill(this, {{left, 204, 0}, {m_middle, 872, 3}, {m_side, 420, 1}});

    connect(palette, &Palette::chosen, m_canvas, &Canvas::place);
    const auto markProblems = [this, &document, &reviewer] {
        m_canvas->scene().showProblems(onUses(document, reviewer.latest().diagnostics));
    };
    connect(&reviewer, &Reviewer::reviewed, m_canvas, markProblems);
    connect(&document, &Document::moduleOpened, m_canvas, markProblems, Qt::QueuedConnection);
}

void Workspace::showDependencies(bool shown)
{
    (shown ? m_canvas : static_cast<QWidget *>(m_dependencies))->hide();
    (shown ? m_dependencies : static_cast<QWidget *>(m_canvas))->show();
    m_canvas->parentWidget()->layout()->activate();
    if (shown)
        m_dependencies->fit();
    view().setFocus();
}

ZoomableView &Workspace::view() const
{
    return m_canvas->isHidden() ? static_cast<ZoomableView &>(*m_dependencies) : *m_canvas;
}

void Workspace::focusNextPane(int step)
{
    const auto current = std::ranges::find_if(m_panes, [this](const QWidget *pane) {
        return pane->isAncestorOf(window()->focusWidget());
    });
    const qsizetype next = current == m_panes.end()
        ? 0
        : (current - m_panes.begin() + step + m_panes.size()) % m_panes.size();
    if (next == 0)
        view().setFocus();
    else
        widgets::focusFirstIn(*m_panes[next]);
}

void Workspace::focusTab(QWidget *page)
{
    for (QTabWidget *tabs : findChildren<QTabWidget *>()) {
        if (tabs->indexOf(page) >= 0)
            tabs->setCurrentWidget(page);
    }
    widgets::focusFirstIn(*page);
}

void Workspace::saveSizes() const
{
    QSettings().setValue("window/panes",
                         QVariantList{saveState(), m_middle->saveState(), m_side->saveState()});
}

void Workspace::restoreSizes()
{
    QVariantList states = QSettings().value("window/panes").toList();
    for (QSplitter *splitter : {static_cast<QSplitter *>(this), m_middle, m_side})
        splitter->restoreState(states.isEmpty() ? QByteArray() : states.takeFirst().toByteArray());
}

void Workspace::addTab(QWidget *page, const QString &title)
{
    connect(m_tabs, &QTabWidget::currentChanged, page, [this, page] {
        const int roomyHeight = std::min(310, m_middle->height() * 2 / 5);
        if (m_tabs->currentWidget() == page && m_middle->sizes().last() < roomyHeight) {
            m_middle->setSizes({m_middle->height() - roomyHeight, roomyHeight});
            m_canvas->fit();
        }
    });
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tabs->addTab(page, title);
}

void Workspace::showTab(QWidget *page)
{
    m_tabs->setCurrentWidget(page);
}

void Workspace::showProblems()
{
    m_tabs->setCurrentIndex(0);
}

void Workspace::addImportTabs(Document &document, const Reviewer &reviewer)
{
    ProblemList *report = problemList(document, tr("Import report"));
    report->setSilencing(false);
    const auto showReport = [this, &document, report, index = m_tabs->addTab(report, {})] {
        const Diagnostics &all = document.origin().report;
        report->setDiagnostics(tidied(all));
        m_tabs->setTabText(index, withCount(tr("Import"), all.size()));
        if (!all.isEmpty())
            m_tabs->setCurrentIndex(index);
        else if (m_tabs->currentIndex() == index)
            m_tabs->setCurrentIndex(0);
        m_tabs->setTabVisible(index, !all.isEmpty());
    };
    connect(&document, &Document::wasReset, report, showReport);
    connect(&document, &Document::originChanged, report, showReport);
    showReport();

    ProblemList *conversion = problemList(document, tr("Conversion"));
    conversion->setTextForNone(tr("It converts whole."));
    const auto showConversion
        = [this, &document, &reviewer, conversion, index = m_tabs->addTab(conversion, {})] {
              const std::optional<Target> format = document.whole().importedFrom();
              const Diagnostics all = ofConversion(document, reviewer.latest());
              conversion->setDiagnostics(all);
              if (format)
                  m_tabs->setTabText(
                      index, withCount(tr("To %1").arg(toString(otherThan(*format))), all.size()));
              else if (m_tabs->currentIndex() == index)
                  m_tabs->setCurrentIndex(0);
              m_tabs->setTabVisible(index, format.has_value());
          };
    connect(&reviewer, &Reviewer::reviewed, conversion, showConversion);
    showConversion();
}

QWidget *Workspace::bottomTabs(Document &document, const Reviewer &reviewer)
{
    ProblemList *problems = problemList(document, tr("Problems"));
    QWidget *parameters = tables::parameters(document);
    QWidget *outputs = tables::outputs(document);

    QTabWidget *tabs = m_tabs;
    tabs->setObjectName("bottomTabs");
    const auto addCounted = [tabs](QWidget *page, const QString &title) {
        return [tabs, title, index = tabs->addTab(page, title)](qsizetype count) {
            tabs->setTabText(index, withCount(title, count));
        };
    };
    const auto countProblems = addCounted(problems, tr("Problems"));
    const auto countParameters = addCounted(parameters, tr("Parameters"));
    const auto countOutputs = addCounted(outputs, tr("Outputs"));

    const auto countEnvironments = addCounted(tables::environments(document), tr("Environments"));
    connect(&reviewer, &Reviewer::reviewed, problems, [=, &document, &reviewer] {
        const std::optional<Target> format = document.whole().importedFrom();
        problems->setTextForNone(format ? tr("No problems found in its %1.").arg(toString(*format))
                                        : tr("No problems found, for Heat or for OpenTofu."));
        problems->setDiagnostics(located(document, reviewer.latest().diagnostics));
        countProblems(reviewer.latest().diagnostics.size());
    });
    document.watch(tabs, {}, [=, &document] {
        countParameters(document.design().parameters.size());
        countOutputs(document.design().outputs.size());
        countEnvironments(document.whole().environments.size());
    });
    tabs->addTab(new AddressPanel(document, reviewer), tr("Addresses"));
    addImportTabs(document, reviewer);
    connect(&document, &Document::revealed, tabs, [=, &document](const Subject &subject) {
        if (document.design().parameters.contains(subject.element))
            tabs->setCurrentWidget(parameters);
        else if (document.design().outputs.contains(subject.element))
            tabs->setCurrentWidget(outputs);
    });
    return onPanel(tabs);
}

} // namespace hearth
