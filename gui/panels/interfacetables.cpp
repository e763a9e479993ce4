#include "core/edits/creation.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "core/model/parametervalues.h"
#include "core/text/tr.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/linefield.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/panels/valuemenu.h"
#include "gui/widgets.h"

#include <QPushButton>
#include <QScrollArea>

// The tables of a design's interface: its parameters and its outputs.

namespace hearth {
namespace {

template<typename Element>
using Section = ElementList<Element> Design::*;

template<typename Element>
QWidget *descriptionField(Document &document, Section<Element> section, const ElementId &id)
{
    const auto read = [=](const Design &design) { return (design.*section).at(id).description; };
    const auto write = [=](Design design, const QString &text) -> Result<Design> {
        (design.*section).edit(id).description = text;
        return design;
    };
    return new LineField(document, {id, Tr::tr("Set Description"), read, write},
                         Tr::tr("Description"));
}

QWidget *typeField(Document &document, const ElementId &id)
{
    return new ChoiceField(document, id, Tr::tr("Type"), [id](const Design &design) {
        QList<ChoiceField::Choice> choices;
        for (const QString &name : parameterTypeNames()) {
            const auto type = ParameterType(choices.size());
            choices.append({name, type == design.parameters.at(id).type,
                            [=](const Design &from) { return setParameterType(from, id, type); }});
        }
        return choices;
    });
}

QWidget *defaultField(Document &document, const ElementId &id)
{
    const auto read = [id](const Design &design) {
        return printParameterValue(design.parameters.at(id).defaultValue);
    };
    const auto write = [id](Design design, const QString &text) -> Result<Design> {
        const auto value
            = text.isEmpty() ? Expression() : parseParameterValue(design.parameters.at(id), text);
        if (!value)
            return value.error();
        design.parameters.edit(id).defaultValue = *value;
        return design;
    };
    auto *field
        = new LineField(document, {id, Tr::tr("Set Default"), read, write}, Tr::tr("Default"));
    field->setPlaceholderText(Tr::tr("required"));
    return field;
}

QWidget *valueField(Document &document, const ElementId &id)
{
    const auto read = [id](const Design &design) {
        return printField(design, {}, design.outputs.at(id).value);
    };
    const auto write = [id](Design design, const QString &text) -> Result<Design> {
        const Result<Expression> value = parseField(design, {}, text);
        if (!value)
            return value.error();
        design.outputs.edit(id).value = *value;
        return design;
    };
    auto *field = new LineField(document, {id, Tr::tr("Set Value"), read, write}, Tr::tr("Value"));
    attachValueMenu(*field, document, id);
    return field;
}

template<typename Element>
QWidget *table(Document &document, Section<Element> section, RowList::Source source,
               const QString &addTitle, const std::function<Added(const Design &)> &addElement)
{
    source.rows = [section](const Design &design) {
        QList<ElementId> ids;
        for (const Element &element : design.*section)
            ids.append(element.id);
        return ids;
    };
    source.remove
        = [](const Design &design, const ElementId &id) { return removeElements(design, {id}); };

    QPushButton *add = widgets::button(addTitle, "link");
    auto *list = new RowList(document, source, add);
    list->setContentsMargins(14, 10, 14, 6);
    QObject::connect(add, &QPushButton::clicked, list, [&document, addTitle, addElement] {
        const Added added = addElement(document.design());
        document.apply(addTitle, added.design);
        document.reveal({added.id});
    });
    // Queued, so that the window has brought the table's tab to the front.
    QObject::connect(
        &document, &Document::revealed, list,
        [list](const Subject &subject) { list->focusRow(subject.element); }, Qt::QueuedConnection);
    return widgets::scrolling(list);
}

} // namespace

QWidget *tables::parameters(Document &document)
{
    RowList::Source source;
    source.columns = {{Tr::tr("Name"), 3},
                      {Tr::tr("Type"), 3},
                      {Tr::tr("Default"), 3},
                      {Tr::tr("Description"), 6}};
    source.editors = [&document](const ElementId &id) {
        return QList<QWidget *>{nameField(document, id), typeField(document, id),
                                defaultField(document, id),
                                descriptionField(document, &Design::parameters, id)};
    };
    return table(document, &Design::parameters, source, Tr::tr("Add a parameter"),
                 [](const Design &design) { return addParameter(design, "parameter"); });
}

QWidget *tables::outputs(Document &document)
{
    RowList::Source source;
    source.columns = {{Tr::tr("Name"), 3}, {Tr::tr("Value"), 6}, {Tr::tr("Description"), 5}};
    source.editors = [&document](const ElementId &id) {
        return QList<QWidget *>{nameField(document, id), valueField(document, id),
                                descriptionField(document, &Design::outputs, id)};
    };
    return table(document, &Design::outputs, source, Tr::tr("Add an output"),
                 [](const Design &design) { return addOutput(design, "output"); });
}

} // namespace hearth
