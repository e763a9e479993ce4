#include "gui/panels/schemaform.h"

#include "core/edits/fieldtext.h"
#include "core/edits/nativeresources.h"
#include "core/expression/valuetype.h"
#include "gui/document.h"
#include "gui/panels/datafield.h"
#include "gui/panels/formlayout.h"
#include "gui/panels/linefield.h"
#include "gui/panels/valuemenu.h"
#include "gui/widgets.h"

#include <QLabel>
#include <QMenu>

namespace hearth {
namespace {

using FieldType = schema::Field::Type;

bool fitsOnALine(const schema::Field &argument)
{
    return !argument.block && argument.type != FieldType::Map && argument.type != FieldType::Any
        && !(argument.item && (argument.item->type == FieldType::Map || argument.item->isList()));
}

/// All that parseField() and printField() need to know of it.
Property asProperty(const schema::Field &argument)
{
    static const QMap<FieldType, PropertyType> types
        = {{FieldType::Integer, PropertyType::Integer},
           {FieldType::Number, PropertyType::Number},
           {FieldType::Boolean, PropertyType::Boolean}};
    Property property;
    property.type = types.value(argument.type, PropertyType::Text);
    property.list = argument.isList();
    return property;
}

/// YAML that shows the shape of a list or a map.
QString exampleOf(const schema::Field &argument)
{
    const bool hasItems = argument.block || argument.isList();
    QStringList names;
    for (const schema::Field *each :
         (hasItems && argument.item ? *argument.item : argument).currentFields()) {
        if (!each->output)
            names.insert(each->required ? 0 : names.size(), each->name + ": …");
    }
    return (hasItems ? "- " : "")
        + (names.isEmpty() ? Tr::tr("name: value") : '{' + names.mid(0, 2).join(", ") + '}');
}

} // namespace

SchemaForm::SchemaForm(Document &document, const ElementId &id, const schema::Field &arguments)
    : m_document(document)
    , m_id(id)
{
    auto *form = new FormLayout(this);
    form->setContentsMargins({});
    const Resource resource = document.openModule().resources.at(id);
    QList<const schema::Field *> fields = arguments.currentFields();
    fields.removeIf([](const schema::Field *each) { return each->output; });
    std::ranges::stable_sort(fields, {}, [&](const schema::Field *each) {
        return std::pair(!each->required && each->anyOf.isEmpty(),
                         resource.native(nativeKeyOf(*each)).isNull());
    });
    // The tools' names are too long to stand beside their editors.
    for (const schema::Field *argument : std::as_const(fields)) {
        const auto write = [id, argument](const Design &design, const Expression &value) {
            return withNativeArgument(design, id, *argument, value);
        };
        const auto read = [id, argument](const Design &design) {
            return design.resources.at(id).native(nativeKeyOf(*argument));
        };
        QWidget *editor = fitsOnALine(*argument)
            ? lineFor(*argument)
            : new DataField(document,
                            {id, argument->name, exampleOf(*argument), read, write, false});
        QLabel *label = widgets::label(argument->name, "muted");
        label->setBuddy(editor);
        auto *row = new QVBoxLayout;
        row->setSpacing(2);
        row->addWidget(label);
        row->addWidget(editor);
        form->addLayout(row);
        m_editors.insert(PropertyKey(argument->name), editor);
    }
}

QWidget *SchemaForm::lineFor(const schema::Field &argument)
{
    const QString description = tr("Set %1").arg(argument.name);
    const auto read = [id = m_id, &argument](const Design &design) {
        return printField(design, asProperty(argument),
                          design.resources.at(id).native(argument.name));
    };
    const auto write
        = [id = m_id, &argument](const Design &design, const QString &text) -> Result<Design> {
        const Result<Expression> value = parseField(design, asProperty(argument), text);
        if (!value)
            return value.error();
        return withNativeArgument(design, id, argument, *value);
    };
    auto *line = new LineField(m_document, {m_id, description, read, write}, argument.name);
    line->setPlaceholderText(argument.required ? tr("required")
                                 : !argument.anyOf.isEmpty()
                                 ? tr("required, or %1").arg(argument.anyOf.first())
                                 : argument.fallback.isNull() ? QString()
                                                              : toText(argument.fallback));
    attachValueMenu(*line, m_document, m_id, [this, &argument, description, write](QMenu &menu) {
        for (const QString &choice : argument.type == FieldType::Boolean
                 ? QStringList{"true", "false"}
                 : argument.choices) {
            menu.addAction(widgets::caption(choice), this, [this, description, write, choice] {
                if (const Result<Design> edited = write(m_document.openModule(), choice))
                    m_document.apply(description, *edited);
            });
        }
    });
    return line;
}

} // namespace hearth
