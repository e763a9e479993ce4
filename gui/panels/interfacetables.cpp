#include "core/catalog/wellknown.h"
#include "core/edits/creation.h"
#include "core/edits/fieldtext.h"
#include "core/edits/removal.h"
#include "core/edits/values.h"
#include "core/text/tr.h"
#include "gui/panels/parameterfields.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/panels/valuemenu.h"
#include "gui/widgets.h"

#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

// The tables of a design's interface: its parameters and its outputs.

namespace hearth {
namespace {

template<typename Element>
using Section = ElementList<Element> Module::*;

QWidget *outputDescriptionField(Document &document, const ElementId &id)
{
    const auto read = [=](const Design &design) { return design.outputs.at(id).description; };
    const auto write = [=](Design design, const QString &text) -> Result<Design> {
        design.outputs.edit(id).description = text;
        return design;
    };
    return new LineField(document, {id, Tr::tr("Set Description"), read, write},
                         Tr::tr("Description"));
}

/// `property` says how the text is read.
QWidget *outputField(Document &document, const ElementId &id, const Property &property,
                     Expression Output::*part)
{
    const auto read = [=](const Design &design) {
        return printField(design, property, design.outputs.at(id).*part);
    };
    const auto write = [=](Design design, const QString &text) -> Result<Design> {
        const Result<Expression> value = parseField(design, property, text);
        if (!value)
            return value.error();
        design.outputs.edit(id).*part = *value;
        return design;
    };
    auto *field = new LineField(document, {id, Tr::tr("Set %1").arg(property.label), read, write},
                                property.label);
    field->setPlaceholderText(property.placeholder);
    attachValueMenu(*field, document, id);
    return field;
}

QWidget *settingsButton(Document &document, const ElementId &id)
{
    QToolButton *button = widgets::iconButton("settings", Tr::tr("Label, secret and constraints"));
    QObject::connect(button, &QToolButton::clicked, button,
                     [&document, id] { document.select({{id}}); });
    return button;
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
        const Added added = addElement(document.openModule());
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
                      {Tr::tr("Description"), 6},
                      {{}, 0}};
    source.editors = [&document](const ElementId &id) {
        return QList<QWidget *>{
            nameField(document, id, Tr::tr("Parameter name")), parameterTypeField(document, id),
            parameterValueField(document, {}, id),
            parameterTextField(document, id, Tr::tr("Description"), &Parameter::description),
            settingsButton(document, id)};
    };
    return table(document, &Design::parameters, source, Tr::tr("Add a parameter"),
                 [](const Design &design) { return addParameter(design, "parameter"); });
}

QWidget *tables::outputs(Document &document)
{
    RowList::Source source;
    source.columns = {{Tr::tr("Name"), 3},
                      {Tr::tr("Value"), 7},
                      {Tr::tr("Only if"), 3},
                      {Tr::tr("Description"), 5}};
    source.editors = [&document](const ElementId &id) {
        Property value;
        value.label = Tr::tr("Value");
        const Property &condition = *catalog::kind(kinds::server).property(keys::condition);
        return QList<QWidget *>{nameField(document, id, Tr::tr("Output name")),
                                outputField(document, id, value, &Output::value),
                                outputField(document, id, condition, &Output::condition),
                                outputDescriptionField(document, id)};
    };
    return table(document, &Design::outputs, source, Tr::tr("Add an output"),
                 [](const Design &design) { return addOutput(design, "output"); });
}

} // namespace hearth
