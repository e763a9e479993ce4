#include "gui/workspace.h"

#include "core/catalog/wellknown.h"
#include "core/model/modules.h"
#include "gui/breadcrumb.h"
#include "gui/canvas/canvas.h"
#include "gui/panels/codepane.h"
#include "gui/panels/inspector.h"
#include "gui/panels/palette.h"
#include "gui/panels/problemlist.h"
#include "gui/panels/tables.h"
#include "gui/reviewer.h"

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
    , m_palette(new Palette(document))
    , m_tabs(new QTabWidget)
    , m_middle(new QSplitter(Qt::Vertical))
{
    auto *drawing = new QWidget;
    auto *column = new QVBoxLayout(drawing);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new Breadcrumb(document));
    column->addWidget(m_canvas, 1);
    fill(m_middle, {{drawing, 600, 1}, {bottomTabs(document, reviewer), 200, 0}});
    QSplitter *side = fill(
        new QSplitter(Qt::Vertical),
        {{new Inspector(document, reviewer), 480, 1}, {new CodePane(document, reviewer), 320, 1}});
    side->setMinimumWidth(370);
    m_palette->setMinimumWidth(170);
    fill(this, {{m_palette, 204, 0}, {m_middle, 872, 3}, {side, 420, 1}});

    connect(m_palette, &Palette::chosen, m_canvas, &Canvas::place);
    const auto markProblems = [this, &document, &reviewer] {
        m_canvas->scene().showProblems(onUses(document, reviewer.latest().diagnostics));
    };
    connect(&reviewer, &Reviewer::reviewed, m_canvas, markProblems);
    connect(&document, &Document::moduleOpened, m_canvas, markProblems, Qt::QueuedConnection);
}

void Workspace::focusSearch()
{
    m_palette->setFocus(Qt::ShortcutFocusReason);
}

void Workspace::addTab(QWidget *page, const QString &title)
{
    constexpr int roomyHeight = 310;
    connect(m_tabs, &QTabWidget::currentChanged, page, [this, page] {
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
    addImportTabs(document, reviewer);
    connect(&document, &Document::revealed, tabs, [=, &document](const Subject &subject) {
        if (document.design().parameters.contains(subject.element))
            tabs->setCurrentWidget(parameters);
        else if (document.design().outputs.contains(subject.element))
            tabs->setCurrentWidget(outputs);
    });

    auto *panel = new QFrame;
    panel->setObjectName("panel");
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(tabs);
    return panel;
}

} // namespace hearth
