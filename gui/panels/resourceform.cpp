#include "gui/panels/resourceform.h"

#include "core/catalog/wellknown.h"
#include "gui/icons.h"
#include "gui/panels/linefield.h"
#include "gui/panels/propertyeditor.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSet>
#include <QToolButton>

namespace hearth {

ResourceForm::ResourceForm(Document &document, const ElementId &id)
    : m_document(document)
    , m_id(id)
{
    const Resource resource = document.design().resources.at(id);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(8);
    layout->addWidget(heading(resource));
    layout->addLayout(fields(resource, false));
    if (resource.kind == kinds::securityGroup)
        layout->addWidget(m_rules = tables::rules(document, id));
    else if (document.diagram().nodes.contains(id))
        layout->addWidget(tables::connections(document, id));

    if (std::ranges::any_of(resource.type().properties, &Property::advanced)) {
        auto *advanced = new QWidget;
        advanced->setLayout(fields(resource, true));
        m_more = widgets::iconButton("right", tr("Advanced"));
        m_more->setText(tr("Advanced"));
        m_more->setToolTip({});
        m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_more->setCheckable(true);
        connect(m_more, &QToolButton::toggled, advanced, [this, advanced](bool open) {
            m_more->setIcon(icons::muted(open ? "down" : "right"));
            advanced->setVisible(open);
        });
        layout->addWidget(m_more, 0, Qt::AlignLeft);
        layout->addWidget(advanced);
        advanced->hide();
        m_more->setChecked(
            std::ranges::any_of(resource.type().properties, [&](const Property &property) {
                return property.advanced && resource.has(property.key);
            }));
    }
    layout->addStretch(1);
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
            = widgets::button(tr("of %1").arg(m_document.design().nameOf(host)), "link");
        back->setMaximumWidth(110);
        connect(back, &QPushButton::clicked, this, [this, host] { m_document.select({{host}}); });
        layout->addWidget(back);
    }
    return row;
}

QFormLayout *ResourceForm::fields(const Resource &resource, bool advanced)
{
    constexpr int labelWidth = 108;

    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->setSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Property &property : resource.type().properties) {
        // What a resource owns is listed among its connections.
        if (property.derived || property.owned || property.advanced != advanced)
            continue;
        QWidget *editor = propertyEditor(m_document, m_id, property);
        QLabel *label = widgets::label(property.label, "muted");
        label->setMinimumWidth(labelWidth);
        label->setToolTip(widgets::toolTip(property.help));
        label->setBuddy(editor);

        using enum PropertyType;
        if (property.type == Script || property.type == Map || property.type == Record) {
            form->addRow(label);
            form->addRow(editor);
        } else {
            form->addRow(label, editor);
        }
        m_editors.append({&property, editor});
    }
    return form;
}

void ResourceForm::focusOn(const PropertyKey &key)
{
    for (const auto &[property, editor] : std::as_const(m_editors)) {
        if (property->key != key)
            continue;
        if (property->advanced)
            m_more->setChecked(true);
        const auto cells = editor->findChildren<LineField *>();
        (cells.isEmpty() ? editor : cells.first())->setFocus(Qt::TabFocusReason);
    }
}

void ResourceForm::showProblems(const Diagnostics &diagnostics)
{
    QSet<Subject> wrong;
    for (const Diagnostic &diagnostic : diagnostics)
        wrong << diagnostic.subject << Subject{diagnostic.subject.element};

    for (const auto &[property, editor] : std::as_const(m_editors))
        widgets::setFlag(editor->focusProxy() ? editor->focusProxy() : editor, "wrong",
                         wrong.contains({m_id, property->key}));
    if (m_rules) {
        for (const Resource *rule : m_document.design().resourcesOf(kinds::securityGroupRule)) {
            for (QWidget *editor : m_rules->editorsOf(rule->id))
                widgets::setFlag(editor, "wrong", wrong.contains({rule->id}));
        }
    }
}

const Property *ResourceForm::propertyAt(const QWidget *widget) const
{
    for (const auto &[property, editor] : m_editors) {
        if (editor->isAncestorOf(widget))
            return property;
    }
    return nullptr;
}

} // namespace hearth
