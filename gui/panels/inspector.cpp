#include "gui/panels/inspector.h"

#include "gui/panels/linefield.h"
#include "gui/panels/resourceform.h"
#include "gui/panels/texteditor.h"
#include "gui/reviewer.h"
#include "gui/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace hearth {

Inspector::Inspector(Document &document, const Reviewer &reviewer)
    : m_document(document)
    , m_reviewer(reviewer)
    , m_area(widgets::scrolling(new QWidget))
    , m_help(widgets::label({}))
{
    setObjectName("panel");
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setObjectName("help");
    m_help->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_area, 1);
    layout->addWidget(m_help);

    connect(&document, &Document::selectionChanged, this, &Inspector::rebuild);
    connect(&document, &Document::revealed, this, [this](const Subject &subject) {
        if (!m_form || !subject.property)
            return;
        m_form->focusOn(subject.property);
        if (QWidget *focused = focusWidget())
            widgets::scrollTo(*focused);
    });
    connect(&reviewer, &Reviewer::reviewed, this, &Inspector::updateHelp);
    connect(qApp, &QApplication::focusChanged, this, &Inspector::updateHelp);
    rebuild();
}

void Inspector::rebuild()
{
    const Selection selection = m_document.selection();
    const Design &design = m_document.design();
    const bool single = selection.elements.size() == 1;
    m_shown = single && design.resources.contains(selection.elements.first())
        ? selection.elements.first()
        : ElementId();
    m_form = m_shown ? new ResourceForm(m_document, m_shown) : nullptr;

    QWidget *form = m_form;
    if (selection.link) {
        const Resource &holder = design.resources.at(selection.link->holder);
        form = summaryForm(
            QString("%1 → %2").arg(holder.name, design.nameOf(selection.link->target)),
            holder.type().property(selection.link->key)->help + ' '
                + tr("Delete removes the link."));
    } else if (selection.elements.size() > 1) {
        form = summaryForm(tr("%1 nodes").arg(selection.elements.size()),
                           tr("Move, copy, duplicate or delete them together."));
    } else if (!form) {
        form = designForm();
    }

    // One of the old form's buttons may be what changed the selection.
    QWidget *old = m_area->takeWidget();
    old->setParent(this);
    old->deleteLater();
    form->setObjectName("scrolled");
    m_area->setWidget(form);
    updateHelp();
}

QWidget *Inspector::designForm()
{
    const auto write = [](Design design, const QString &text) -> Result<Design> {
        design.name = text;
        return design;
    };
    auto *name = new LineField(m_document, {{}, tr("Name the design"), &Design::name, write},
                               tr("Design name"));
    name->setProperty("look", "title");

    auto *description = new TextEditor(tr("Description"));
    description->setPlaceholderText(tr("What this environment is for"));
    description->setFixedHeight(90);
    m_document.watch(description, {}, [this, description] {
        description->showText(m_document.design().description);
    });
    connect(description, &TextEditor::edited, this, [this, description] {
        Design design = m_document.design();
        design.description = description->text();
        m_document.apply(tr("Describe the design"), design, description);
    });

    auto *heading = new QHBoxLayout;
    heading->addWidget(name, 1);
    heading->addWidget(widgets::label(tr("Design"), "muted"));

    auto *form = new QWidget;
    auto *layout = new QVBoxLayout(form);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addLayout(heading);
    layout->addWidget(description);
    layout->addStretch(1);
    return form;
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
    const Resource *resource = m_document.design().resources.find(m_shown);
    if (!m_form || !resource) {
        m_help->setText(tr("Select one node or wire to edit it."));
        widgets::setFlag(m_help, "wrong", false);
        return;
    }

    const Diagnostics &diagnostics = m_reviewer.latest().diagnostics;
    m_form->showProblems(diagnostics);
    const Property *property = m_form->propertyAt(QApplication::focusWidget());
    const auto problem
        = std::ranges::find(diagnostics, Subject{m_shown, property ? property->key : PropertyKey()},
                            &Diagnostic::subject);
    const bool wrong = problem != diagnostics.end();
    m_help->setText(wrong ? problem->message() : property ? property->help : resource->type().help);
    widgets::setFlag(m_help, "wrong", wrong);
}

} // namespace hearth
