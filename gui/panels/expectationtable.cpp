#include "core/model/expectations.h"
#include "core/text/tr.h"
#include "gui/backgroundchecker.h"
#include "gui/document.h"
#include "gui/icons.h"
#include "gui/panels/linefield.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace hearth {
namespace {

/// A row's id is its position.
std::optional<Expectation> expectationAt(const Design &design, const ElementId &row)
{
    const QList<Expectation> all = expectationsOf(design);
    const int position = row.toString().toInt();
    return position < all.size() ? std::optional(all[position]) : std::nullopt;
}

QWidget *sentenceField(Document &document, const ElementId &row)
{
    const auto read = [row](const Design &design) {
        const std::optional<Expectation> expectation = expectationAt(design, row);
        return expectation ? toSentence(design, *expectation) : QString();
    };
    const auto write = [row](Design design, const QString &text) -> Result<Design> {
        const Result<Expectation> meant = fromSentence(design, text);
        if (!meant)
            return meant.error();
        if (const std::optional<Expectation> old = expectationAt(design, row))
            std::ranges::replace(design.expectations, *old, *meant);
        return design;
    };
    return new LineField(document, {{}, Tr::tr("Change an expectation"), read, write, false},
                         Tr::tr("Expectation"));
}

QWidget *outcomeMark(const Document &document, const BackgroundChecker &checker,
                     const ElementId &row)
{
    QToolButton *mark = widgets::iconButton({}, Tr::tr("Outcome"));
    mark->setFocusPolicy(Qt::NoFocus);
    mark->setIconSize({14, 14});
    const auto refresh = [&document, &checker, mark, row] {
        const Diagnostics &all = checker.latest().diagnostics;
        const auto problem = std::ranges::find(
            all, subjectOf(expectationAt(document.openModule(), row).value_or(Expectation())),
            &Diagnostic::subject);
        mark->setIcon(problem == all.end() ? icons::success() : icons::of(problem->severity));
        mark->setToolTip(widgets::toolTip(problem == all.end() ? Tr::tr("This expectation is met.")
                                                               : problem->message()));
    };
    QObject::connect(&checker, &BackgroundChecker::reviewed, mark, refresh);
    refresh();
    return mark;
}

} // namespace

QWidget *tables::expectations(Document &document, const BackgroundChecker &checker)
{
    const auto rows
        = [](const Design &design) { return RowList::positions(expectationsOf(design).size()); };
    const auto editors = [&document, &checker](const ElementId &row) {
        return QList{sentenceField(document, row), outcomeMark(document, checker, row)};
    };
    const auto remove = [](Design design, const ElementId &row) {
        design.expectations.removeOne(*expectationAt(design, row));
        return design;
    };
    QLabel *note = widgets::label({}, "small");
    note->setWordWrap(true);
    document.watch(note, {}, [&document, note] {
        note->setText(document.openModule().id
                          ? Tr::tr("Expectations are listed outside the module.")
                          : Tr::tr("Click “Expect…” to save what must or must not be reachable. "
                                   "Problems and “hearth validate” then check it."));
    });
    auto *list = new RowList(
        document, {{}, {{Tr::tr("EXPECTATIONS"), 1}, {{}, 0}}, rows, editors, remove}, nullptr);
    list->layout()->addWidget(note);
    list->layout()->setContentsMargins(10, 10, 10, 4);
    return widgets::scrolling(list);
}

} // namespace hearth
