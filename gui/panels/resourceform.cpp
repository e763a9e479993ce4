#include "gui/panels/resourceform.h"

#include "core/catalog/wellknown.h"
#include "core/edits/nativeresources.h"
#include "core/edits/values.h"
#include "gui/icons.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/formlayout.h"
#include "gui/panels/linefield.h"
#include "gui/panels/propertyrow.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/schemaform.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QLabel>
#include <QPushButton>
#include <QSet>
#include <QToolButton>

namespace hearth {

ResourceForm::ResourceForm(Document &document, const ElementId &id, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_id(id)
    , m_asMade(document.openModule().resources.at(id))
    , m_host(document.diagram().nodeFor(id))
{
    const Resource &resource = m_asMade;

    auto *form = new FormLayout(this);
    form->addWidget(heading(resource));
    if (resource.module) {
        QPushButton *open = widgets::button(
            tr("Open the module %1").arg(document.openModule().findName(resource.module)), "link");
        connect(open, &QPushButton::clicked, this,
                [this] { m_document.open(m_document.trail() + QList{m_id}); });
        form->addWidget(open, 0, Qt::AlignLeft);
    }
    if (resource.isNative()) {
        QLabel *type = widgets::label(resource.source->type, "strong");
        type->setTextInteractionFlags(Qt::TextSelectableByMouse);
        type->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->addWidget(type);
    }
    addSource(*form, resource);
    if (const schema::Field *arguments = argumentsOfNative(resource))
        form->addWidget(m_arguments = new SchemaForm(document, id, *arguments));
    const auto decidesPresence = [](const Property &property) {
        return property.key == keys::count || property.key == keys::condition;
    };
    const bool isNode = document.diagram().nodes.contains(id);
    addRows(*form, resource, [&](const Property &property) {
        return !property.advanced && !decidesPresence(property);
    });
    if (resource.kind == kinds::securityGroup)
        form->addWidget(m_rules = tables::rules(document, id));
    else if (!catalog::partsOf(resource.kind).isEmpty())
        form->addWidget(tables::parts(document, id));
    addRows(*form, resource, decidesPresence);
    form->addWidget(tables::members(document, id));
    if (isNode && resource.kind != kinds::securityGroup && !resource.type().isAnnotation())
        form->addWidget(tables::connections(document, id));
    addAdvanced(*form, resource);
    form->addStretch(1);
}

bool ResourceForm::fits(const ElementId &id) const
{
    return m_document.openModule().resources.at(id) == m_asMade
        && m_document.diagram().nodeFor(id) == m_host;
}

void ResourceForm::addSource(FormLayout &form, const Resource &resource)
{
    QList<std::pair<ObjectSource, QString>> sources
        = {{ObjectSource::Created,
            resource.type().existing ? tr("Existing, by name") : tr("Create it")}};
    if (resource.type().lookup)
        sources << std::pair(ObjectSource::ByName, tr("Existing, by name"))
                << std::pair(ObjectSource::ById, tr("Existing, by id"));
    if (resource.isInput()
        || (m_document.openModule().id && resource.type().property(keys::input)
            && !resource.type().owner()))
        sources.append({ObjectSource::Input, tr("Module input")});
    if (sources.size() == 1)
        return;

    auto *field = new ChoiceField(
        m_document, m_id, tr("Source"), [id = m_id, sources](const Design &design) {
            QList<ChoiceField::Choice> choices;
            for (const auto &option : sources) {
                choices.append(
                    {option.second, option.first == sourceOf(design.resources.at(id)),
                     [=](const Design &from) { return setSource(from, id, option.first); }});
            }
            return choices;
        });
    form.addField(field)->layout()->setContentsMargins(0, 0, PropertyRow::buttonWidth + 2, 0);
}

void ResourceForm::addRows(FormLayout &form, const Resource &resource,
                           const std::function<bool(const Property &)> &belongs)
{
    for (const Property &property : resource.type().properties) {
        // What a resource owns is listed among its connections.
        if (!property.derived && !property.owned && property.key != keys::input
            && belongs(property))
            form.addWidget(m_rows.emplace_back(
                new PropertyRow(m_document, m_id, property, form.parentWidget())));
    }
}

/// The rows are made when they are first unfolded: a server has some twenty.
void ResourceForm::addAdvanced(FormLayout &form, const Resource &resource)
{
    auto *advanced = new QWidget(this);
    m_more = widgets::iconButton("right", tr("Advanced"));
    m_more->setText(tr("Advanced"));
    m_more->setToolTip({});
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_more->setCheckable(true);
    connect(m_more, &QToolButton::toggled, advanced, [this, advanced](bool open) {
        if (!advanced->layout()) {
            auto *rows = new FormLayout(advanced);
            rows->setContentsMargins({});
            addRows(*rows, m_document.openModule().resources.at(m_id), &Property::advanced);
        }
        m_more->setIcon(icons::muted(open ? "down" : "right"));
        advanced->setVisible(open);
    });
    connect(m_more, &QToolButton::clicked, advanced, [advanced](bool open) {
        if (QWidget *first = open ? advanced->findChild<QWidget *>() : nullptr)
            widgets::scrollTo(*first);
    });
    form.addWidget(m_more, 0, Qt::AlignLeft);
    form.addWidget(advanced);
    advanced->hide();
    m_more->setChecked(
        resource.type().isAnnotation()
        || std::ranges::any_of(resource.type().properties, [&](const Property &property) {
               return property.advanced && resource.has(property.key)
                   && property.key != keys::collapsed;
           }));
}

QWidget *ResourceForm::heading(const Resource &resource)
{
    QToolButton *icon = widgets::iconButton({}, resource.type().help);
    icon->setIcon(icons::of(resource.type()));
    icon->setIconSize({20, 20});
    icon->setFocusPolicy(Qt::NoFocus);
    LineField *name = nameField(m_document, m_id);
    name->setProperty("look", "title");

    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(icon);
    layout->addWidget(name, 1);
    layout->addWidget(widgets::label(resource.type().title, "muted"));
    if (const ElementId host = m_document.diagram().nodeFor(m_id); host != m_id) {
        QPushButton *back
            = widgets::button(tr("of %1").arg(m_document.openModule().nameOf(host)), "link");
        back->setMaximumWidth(110);
        connect(back, &QPushButton::clicked, this, [this, host] { m_document.select({{host}}); });
        layout->addWidget(back);
    }
    return row;
}

void ResourceForm::focusOn(const PropertyKey &key)
{
    if (const Property *property = m_document.openModule().resources.at(m_id).type().property(key);
        property && property->advanced)
        m_more->setChecked(true);
    if (QWidget *editor = m_arguments ? m_arguments->editorOf(key) : nullptr)
        return editor->setFocus(Qt::TabFocusReason);
    for (const PropertyRow *row : std::as_const(m_rows)) {
        if (row->shownProperty().key != key)
            continue;
        const auto cells = row->editor()->findChildren<LineField *>();
        (cells.isEmpty() ? row->editor() : cells.first())->setFocus(Qt::TabFocusReason);
    }
}

void ResourceForm::showProblems(const Diagnostics &diagnostics)
{
    QSet<Subject> wrong;
    for (const Diagnostic &diagnostic : diagnostics)
        wrong << diagnostic.subject << Subject{diagnostic.subject.element};

    for (const PropertyRow *row : std::as_const(m_rows)) {
        QWidget *editor = row->editor();
        widgets::setFlag(editor->focusProxy() ? editor->focusProxy() : editor, "wrong",
                         wrong.contains({m_id, row->shownProperty().key}));
    }
    for (const PropertyKey &key : m_arguments ? m_arguments->arguments() : QList<PropertyKey>()) {
        QWidget *editor = m_arguments->editorOf(key);
        widgets::setFlag(editor->focusProxy() ? editor->focusProxy() : editor, "wrong",
                         wrong.contains({m_id, key}));
    }
    if (m_rules) {
        for (const Resource *rule : m_document.openModule().resourcesOf(kinds::securityGroupRule)) {
            for (QWidget *editor : m_rules->editorsOf(rule->id))
                widgets::setFlag(editor, "wrong", wrong.contains({rule->id}));
        }
    }
}

const PropertyRow *ResourceForm::rowAt(const QWidget *widget) const
{
    for (const PropertyRow *row : m_rows) {
        if (row->isAncestorOf(widget))
            return row;
    }
    return nullptr;
}

} // namespace hearth
