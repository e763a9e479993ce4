#include "gui/bottomtabs.h"

#include "gui/backgroundchecker.h"
#include "gui/document.h"
#include "gui/icons.h"
#include "gui/panels/addresspanel.h"
#include "gui/panels/problemlist.h"
#include "gui/panels/tables.h"

#include <QTabBar>

namespace hearth {
namespace {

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
        diagnostic = document.origin().bindings.located(diagnostic);
    return diagnostics;
}

/// What only a conversion to the other format has to say.
Diagnostics ofConversion(const Document &document, const Review &review)
{
    const std::optional<Target> format = document.project().importedFrom();
    Diagnostics found = format ? review.exports[otherThan(*format)].diagnostics : Diagnostics();
    found.removeIf([&](const Diagnostic &each) { return review.diagnostics.contains(each); });
    return located(document, found);
}

} // namespace

void BottomTabs::addImportTabs(Document &document, const BackgroundChecker &checker)
{
    ProblemList *report = problemList(document, tr("Import report"));
    report->setSilencing(false);
    const auto showReport = [this, &document, report, index = addTab(report, {})] {
        const Diagnostics inProblems = document.problemsOfText();
        Diagnostics all = document.origin().report;
        all.removeIf([&](const Diagnostic &each) {
            return std::ranges::count(inProblems, each.summary, &Diagnostic::summary) > 0;
        });
        report->setDiagnostics(tidied(all));
        setTabText(index, withCount(tr("Import"), all.size()));
        if (!all.isEmpty() && document.history().count() == 0)
            setCurrentIndex(index);
        else if (all.isEmpty() && currentIndex() == index)
            setCurrentIndex(0);
        setTabVisible(index, !all.isEmpty());
    };
    connect(&document, &Document::wasReset, report, showReport);
    connect(&document, &Document::originChanged, report, showReport);
    showReport();

    ProblemList *conversion = problemList(document, tr("Conversion"));
    conversion->setTextForNone(tr("Everything converts to the other tool."));
    const auto showConversion = [this, &document, &checker, conversion,
                                 index = addTab(conversion, {})] {
        const std::optional<Target> format = document.project().importedFrom();
        const Diagnostics all = ofConversion(document, checker.latest());
        conversion->setDiagnostics(all);
        if (format)
            setTabText(index, withCount(tr("To %1").arg(toString(otherThan(*format))), all.size()));
        else if (currentIndex() == index)
            setCurrentIndex(0);
        setTabVisible(index, format.has_value());
    };
    connect(&checker, &BackgroundChecker::reviewed, conversion, showConversion);
    showConversion();
}

BottomTabs::BottomTabs(Document &document, const BackgroundChecker &checker)
{
    ProblemList *problems = problemList(document, tr("Problems"));
    QWidget *parameters = tables::parameters(document);
    QWidget *outputs = tables::outputs(document);

    setObjectName("bottomTabs");
    const auto addCounted = [this](QWidget *page, const QString &name, const QString &title) {
        return [this, title, index = add(page, name, title)](qsizetype count) {
            // Setting a title lays all the pages out again.
            if (const QString text = withCount(title, count); text != tabText(index))
                setTabText(index, text);
        };
    };
    const auto countProblems = addCounted(problems, "problems", tr("Problems"));
    const auto countParameters = addCounted(parameters, "parameters", tr("Parameters"));
    const auto countOutputs = addCounted(outputs, "outputs", tr("Outputs"));
    add(tables::environments(document), "environments", tr("Environments"));

    const auto showProblems = [=, this, &document, &checker] {
        const std::optional<Target> format = document.project().importedFrom();
        problems->setTextForNone(format ? tr("No problems found in its %1.").arg(toString(*format))
                                        : tr("No problems found, for Heat or for OpenTofu."));
        const Diagnostics all
            = tidied(document.problemsOfText() + located(document, checker.problems()));
        problems->setDiagnostics(all);
        countProblems(all.size());
        // The tabs may be folded, so the title shows how bad it is.
        const auto worst = all.isEmpty()
            ? std::nullopt
            : std::optional(std::ranges::count(all, Severity::Error, &Diagnostic::severity) > 0
                                ? Severity::Error
                                : Severity::Warning);
        if (std::exchange(m_worstProblem, worst) != worst)
            setTabIcon(indexOf(problems), worst ? icons::of(*worst) : QIcon());
    };
    connect(&checker, &BackgroundChecker::problemsChanged, problems, showProblems);
    connect(&document, &Document::textChanged, problems, [&document, &checker, showProblems] {
        if (!checker.isBusy() || !document.syntaxErrors().isEmpty())
            showProblems();
    });
    document.watch(this, {}, [=, &document] {
        countParameters(document.openModule().parameters.size());
        countOutputs(document.openModule().outputs.size());
    });
    add(new AddressPanel(document, checker), "addresses", tr("Addresses"));
    addImportTabs(document, checker);
    connect(&document, &Document::revealed, this, [=, this, &document](const Subject &subject) {
        if (document.openModule().parameters.contains(subject.element))
            Q_EMIT pageWanted(parameters);
        else if (document.openModule().outputs.contains(subject.element))
            Q_EMIT pageWanted(outputs);
    });
}

void BottomTabs::showEvent(QShowEvent *event)
{
    // Titles that changed while the tabs were hidden would keep their old widths.
    tabBar()->setTabText(0, tabText(0));
    QTabWidget::showEvent(event);
}

int BottomTabs::add(QWidget *page, const QString &name, const QString &title)
{
    m_named.insert(name, page);
    return addTab(page, title);
}

} // namespace hearth
