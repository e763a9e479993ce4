#include "gui/panels/inspector.h"

#include "gui/backgroundchecker.h"
#include "gui/panels/designform.h"
#include "gui/panels/parameterfields.h"
#include "gui/panels/propertyrow.h"
#include "gui/panels/resourceform.h"
#include "gui/panels/sharedform.h"
#include "gui/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace hearth {

Inspector::Inspector(Document &document, const BackgroundChecker &checker)
    : m_document(document)
    , m_checker(checker)
    , m_area(widgets::scrolling(new QWidget))
    , m_help(widgets::label({}))
{
    setObjectName("panel");
    setAccessibleName(tr("Inspector"));
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setObjectName("help");
    m_help->setWordWrap(true);
    m_help->setMinimumHeight(60); // Three lines, so that the form above seldom moves.
    m_help->setAlignment(Qt::AlignTop);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_area, 1);
    layout->addWidget(m_help);

    (new QVBoxLayout(m_area->widget()))->setContentsMargins({});

    connect(&document, &Document::selectionChanged, this, &Inspector::rebuild);
    connect(&document, &Document::wasReset, this, &Inspector::dropKeptForm);
    connect(&document, &Document::moduleOpened, this, &Inspector::dropKeptForm);
    connect(&document, &Document::revealed, this, [this](const Subject &subject) {
        if (!m_form || !subject.property)
            return;
        m_form->focusOn(subject.property);
        if (QWidget *focused = focusWidget())
            widgets::scrollTo(*focused);
    });
    connect(&document, &Document::changed, this, [this] {
        // A change of the selection is announced next, and makes a new form anyway.
        if (m_document.selection() == m_selection && shape() != m_shape)
            rebuild();
    });
    connect(&checker, &BackgroundChecker::problemsChanged, this, &Inspector::updateHelp);
    connect(qApp, &QApplication::focusChanged, this, &Inspector::updateHelp);
    rebuild();
}

void Inspector::rebuild()
{
    const Selection selection = m_document.selection();
    const bool sameSelection = std::exchange(m_selection, selection) == selection;
    const Design &design = m_document.openModule();
    const bool single = selection.elements.size() == 1;
    const ElementId former = std::exchange(
        m_shown,
        single && design.resources.contains(selection.elements.first()) ? selection.elements.first()
                                                                        : ElementId());
    ResourceForm *ofDeleted
        = m_form && !m_document.project().moduleOf(former).holds(former) ? m_form.get() : nullptr;
    m_form = m_shown ? resourceForm() : nullptr;

    QWidget *form = m_form;
    if (selection.link) {
        const Resource &holder = design.resources.at(selection.link->holder);
        const Property &property = *holder.type().property(selection.link->key);
        form = summaryForm(
            QString("%1 → %2").arg(holder.name, design.nameOf(selection.link->target)),
            holder.links(property.key).contains(selection.link->target)
                ? property.help + ' ' + tr("Press Delete to remove this wire.")
                : tr("This wire shows that the field “%1” uses a value of the other node. Edit "
                     "that field to remove the wire.")
                      .arg(property.label));
    } else if (const QList<ElementId> nodes = m_document.selectedNodes(); nodes.size() > 1) {
        form = sharedForm(m_document, nodes);
    } else if (single && design.parameters.contains(selection.elements.first())) {
        form = parameterForm(m_document, selection.elements.first());
    } else if (!form) {
        form = designForm(m_document, m_area->widget());
    }
    m_shape = shape();

    // One of the old form's buttons may be what changed the selection.
    const QWidget *focused
        = m_area->isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr;
    const QString focusedName = focused && sameSelection ? focused->accessibleName() : QString();
    // Otherwise the focus would go to some field elsewhere, which takes Undo for itself.
    if (focused)
        m_area->setFocus();
    // No form changes its parent, for which Qt would style each of its widgets again.
    QLayout &layout = *m_area->widget()->layout();
    if (const std::unique_ptr<QLayoutItem> old{layout.takeAt(0)}) {
        old->widget()->hide();
        if (!ofDeleted)
            old->widget()->deleteLater();
    }
    if (ofDeleted) {
        dropKeptForm();
        m_kept = ofDeleted;
    }
    layout.addWidget(form);
    form->show();
    m_area->verticalScrollBar()->setValue(0);
    for (QWidget *child : form->findChildren<QWidget *>()) {
        if (!focusedName.isEmpty() && child->accessibleName() == focusedName)
            child->setFocus();
    }
    updateHelp();
}

ResourceForm *Inspector::resourceForm()
{
    if (m_kept && m_kept->fits(m_shown))
        return std::exchange(m_kept, nullptr);
    return new ResourceForm(m_document, m_shown, m_area->widget());
}

void Inspector::dropKeptForm()
{
    if (m_kept)
        std::exchange(m_kept, nullptr)->deleteLater();
}

QString Inspector::shape() const
{
    const Design &design = m_document.openModule();
    const ElementId id = m_document.selection().elements.value(0);
    if (const Resource *resource = design.resources.find(id))
        return QString::number(quintptr(resource->signature));
    const Parameter *parameter = design.parameters.find(id);
    if (!parameter)
        return {};
    QStringList words
        = {parameterTypeNames()[int(parameter->type)], parameter->secret ? "secret" : ""};
    for (const Environment &environment : design.environments)
        words << environment.id.toString() << environment.name;
    return words.join(' ');
}

QWidget *Inspector::summaryForm(const QString &title, const QString &note)
{
    QLabel *explanation = widgets::label(note, "muted");
    explanation->setWordWrap(true);

    auto *form = new QWidget;
    auto *layout = new QVBoxLayout(form);
    layout->setContentsMargins(14, 16, 14, 10);
    layout->addWidget(widgets::label(title, "strong"));
    layout->addWidget(explanation);
    layout->addStretch();
    return form;
}

void Inspector::updateHelp()
{
    const Resource *resource = m_document.openModule().resources.find(m_shown);
    if (!m_form || !resource) {
        const ElementId selected = m_document.selection().elements.value(0);
        const Diagnostics &all = m_checker.problems();
        const auto problem = std::ranges::find(all, Subject{selected}, &Diagnostic::subject);
        m_help->setText(problem != all.end() ? problem->message()
                            : m_document.openModule().parameters.contains(selected)
                            ? tr("Use it in any field as ${var.%1}.")
                                  .arg(m_document.openModule().nameOf(selected))
                            : m_document.selectedNodes().size() > 1
                            ? tr("A value that you set here goes to each of them.")
                            : tr("Select a node or a wire to edit it."));
        widgets::setFlag(m_help, "wrong", problem != all.end());
        return;
    }

    const Diagnostics &diagnostics = m_checker.problems();
    m_form->showProblems(diagnostics);
    const PropertyRow *row = m_form->rowAt(QApplication::focusWidget());
    const auto problem = std::ranges::find_if(diagnostics, [&](const Diagnostic &each) {
        // A part, such as a group's rule, has no form of its own here.
        return row ? each.subject == Subject{m_shown, row->shownProperty().key}
                   : each.subject.element == m_shown
                || m_document.diagram().nodeFor(each.subject.element) == m_shown;
    });
    const bool wrong = problem != diagnostics.end();
    m_help->setText(wrong ? problem->message() : row ? row->help() : resource->type().help);
    widgets::setFlag(m_help, "wrong", wrong);
}

} // namespace hearth
