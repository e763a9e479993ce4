#include "gui/panels/propertyrow.h"

#include "core/catalog/wellknown.h"
#include "core/changes/consequences.h"
#include "core/edits/parameters.h"
#include "core/edits/values.h"
#include "gui/icons.h"
#include "gui/panels/formlayout.h"
#include "gui/panels/linefield.h"
#include "gui/panels/originline.h"
#include "gui/panels/propertyeditor.h"
#include "gui/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace hearth {
namespace {

/// The others decide the shape of the export, or are wires.
bool takesExpression(const Property &property)
{
    return !property.literal && property.type != PropertyType::Record
        && property.type != PropertyType::Resources && property.type != PropertyType::Data
        && property.key != keys::each
        && (!property.isLink() || (property.byName && !property.list));
}

bool fits(const Parameter &parameter, const Property &property)
{
    const bool isNumber = property.scalars() == Scalars::AreTyped;
    const ParameterType wanted = property.list   ? ParameterType::List
        : property.type == PropertyType::Map     ? ParameterType::Map
        : property.type == PropertyType::Boolean ? ParameterType::Boolean
        : isNumber                               ? ParameterType::Number
                                                 : ParameterType::Text;
    const TextFormat format = parameter.constraints.format;
    return (parameter.type == wanted || parameter.type == ParameterType::Any)
        && (format == TextFormat::Any || format == formatFor(property));
}

} // namespace

PropertyRow::PropertyRow(Document &document, const ElementId &id, const Property &property,
                         QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_id(id)
    , m_property(property)
    , m_layout(new QGridLayout(this))
    , m_label(FormLayout::fieldLabel(property.label))
    , m_effect(widgets::label({}, "effect"))
    , m_expression(widgets::iconButton("braces", tr("Give %1 an expression").arg(property.label)))
    , m_parameter(widgets::iconButton("parameter", tr("Make %1 a parameter").arg(property.label)))
{
    for (QToolButton *button : {m_expression, m_parameter}) {
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(buttonWidth, 28);
    }
    QSizePolicy inLine = m_parameter->sizePolicy();
    inLine.setRetainSizeWhenHidden(true);
    m_parameter->setSizePolicy(inLine);

    m_layout->setContentsMargins({});
    m_layout->setSpacing(2);
    m_layout->setColumnStretch(1, 1);
    m_layout->addWidget(m_label, 0, 0, Qt::AlignTop);
    m_layout->addWidget(m_expression, 0, 2, Qt::AlignTop);
    m_layout->addWidget(m_parameter, 0, 3, Qt::AlignTop);

    if (document.source() && (!property.isLink() || property.byName))
        m_layout->addWidget(new OriginLine(document, {id, property.key}, this), 2, 0, 1, 4);
    connect(m_parameter, &QToolButton::clicked, this, [this] {
        widgets::dropDown(*m_parameter, [this](QMenu &menu) { offerParameters(menu); });
    });
    connect(m_expression, &QToolButton::clicked, this, &PropertyRow::startExpression);
    document.watch(this, id, [this] { refresh(); });
    connect(&document.baselines(), &Baselines::changed, this, [this] {
        if (m_document.has(m_id))
            refresh();
    });
}

void PropertyRow::refresh()
{
    const Resource &resource = m_document.openModule().resources.at(m_id);
    const Expression value = resource.value(m_property.key);
    const bool lookup = m_property.key == keys::existingName || m_property.key == keys::existingId;
    const bool foreign = m_property.key == keys::native && !resource.source;
    // A new row is shown along with its form.
    if (const bool hidden = !resource.uses(m_property) || (lookup && value.isNull()) || foreign;
        hidden || m_editor)
        setHidden(hidden);

    // A line that is being typed into stays, whatever its text passes through.
    const bool asLine = needsLine(m_property, value);
    if (!m_editor || (asLine != m_asLine && !(m_asLine && m_editor->hasFocus())))
        setEditor(asLine);
    m_parameter->setVisible(takesExpression(m_property) && value.isConstant());

    const Consequence consequence = consequenceOf(resource, m_property);
    m_help = (m_property.help + ' ' + consequence.sentence).trimmed();
    m_label->setToolTip(widgets::toolTip(m_help));
    m_editor->setAccessibleDescription(consequence.sentence);
    // Before anything is deployed, an edit can replace nothing.
    const QString effect = m_document.baselines().deployed() ? consequence.word : QString();
    auto *line = qobject_cast<LineField *>(m_editor);
    if (line)
        line->setNote(effect);
    m_effect->setText(effect);
    m_effect->setVisible(!line && !effect.isEmpty());
}

void PropertyRow::setEditor(bool asLine)
{
    if (m_editor) {
        m_editor->hide();
        m_editor->deleteLater();
    }
    m_asLine = asLine;
    m_editor = propertyEditor(m_document, m_id, m_property, asLine);
    m_label->setBuddy(m_editor);

    using enum PropertyType;
    const bool wide = !asLine
        && (m_property.type == Script || m_property.type == Note || m_property.type == Map
            || m_property.type == Record || m_property.type == Data);
    m_layout->addWidget(m_editor, wide ? 1 : 0, wide ? 0 : 1, 1, wide ? 4 : 1);
    m_label->setFixedWidth(wide ? 170 : 114);
    // It stands in the room that the label of a wide editor leaves, or over the end of a small one.
    m_layout->addWidget(m_effect, 0, 1, Qt::AlignRight | Qt::AlignVCenter);
    m_effect->setContentsMargins(0, 0, wide || m_property.type == Boolean ? 4 : 28, 0);
    m_effect->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_effect->raise();
    m_expression->setVisible(takesExpression(m_property) && !asLine && m_property.type != Script);
    if (auto *line = qobject_cast<LineField *>(m_editor)) {
        connect(
            line, &QLineEdit::editingFinished, this,
            [this] {
                if (m_document.has(m_id))
                    refresh();
            },
            Qt::QueuedConnection);
    }
}

void PropertyRow::offerParameters(QMenu &menu)
{
    for (const Parameter &parameter : m_document.openModule().parameters) {
        if (!fits(parameter, m_property))
            continue;
        menu.addAction(icons::muted("parameter"), widgets::caption(parameter.name), this,
                       [this, id = parameter.id] {
                           m_document.apply(tr("Use a parameter"),
                                            setProperties(m_document.openModule(), m_id,
                                                          {{m_property.key, expr::Reference{id}}}));
                       });
    }
    menu.addSeparator();
    menu.addAction(icons::muted("plus"), tr("New Parameter"), this, &PropertyRow::makeParameter);
}

void PropertyRow::makeParameter()
{
    m_document.apply(tr("Make a parameter"),
                     extractParameter(m_document.openModule(), m_id, m_property.key).design);
}

void PropertyRow::startExpression()
{
    setEditor(true);
    auto *line = static_cast<LineField *>(m_editor);
    line->show();
    line->setFocus();
    line->selectAll();
    line->insert("${");
}

} // namespace hearth
