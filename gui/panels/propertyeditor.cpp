#include "gui/panels/propertyeditor.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/lowering.h"
#include "core/diagram/summary.h"
#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "core/text/tr.h"
#include "gui/icons.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/linefield.h"
#include "gui/panels/scriptfield.h"
#include "gui/panels/tables.h"
#include "gui/panels/valuemenu.h"
#include "gui/widgets.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

namespace hearth {
namespace {

using namespace form;

/// One property of one resource of the document.
struct Slot {
    Document *document;
    ElementId id;
    const Property *property;

    const Design &design() const { return document->design(); }
    Expression value() const { return design().resources.at(id).value(property->key); }
    QString description() const { return Tr::tr("Set %1").arg(property->label); }
    void set(const Expression &value) const
    {
        document->apply(description(), setProperties(design(), id, {{property->key, value}}));
    }
};

QString effectOf(const Property &property)
{
    const auto either = [&](Change change) {
        return property.mapping.hot.change == change || property.mapping.hcl.change == change;
    };
    if (!property.effect.isEmpty())
        return property.effect;
    return either(Change::Replace) ? Tr::tr("replaces")
        : either(Change::Disrupt)  ? Tr::tr("disrupts")
                                   : "";
}

void addSuggestions(QMenu &menu, const Slot &slot)
{
    const auto suggest = [&](const QIcon &icon, const QString &title, const Expression &value) {
        menu.addAction(icon, widgets::caption(title), &menu, [slot, value] { slot.set(value); });
    };
    const std::optional<CloudProfile> &profile = slot.document->profile();
    const QStringList &usual = slot.property->suggestions;
    for (const QString &text :
         profile ? profile->names.value(slot.property->offering, usual) : usual)
        suggest({}, text, Text{text});
    for (const Resource *candidate : slot.design().resourcesOf(slot.property->link))
        suggest(icons::of(candidate->type()), candidate->name, Reference{candidate->id});
    menu.addSeparator();
    menu.addAction(Tr::tr("Make This a Parameter"), &menu,
                   [slot] {
                       const Added added
                           = extractParameter(slot.design(), slot.id, slot.property->key);
                       slot.document->apply(Tr::tr("Make a parameter"), added.design);
                   })
        ->setEnabled(slot.value().isConstant());
}

QWidget *lineEditor(const Slot &slot)
{
    const Property &property = *slot.property;
    const auto read
        = [slot](const Design &design) { return printField(design, *slot.property, slot.value()); };
    const auto write = [slot](const Design &design, const QString &text) -> Result<Design> {
        const Result<Expression> value = parseField(design, *slot.property, text);
        if (!value)
            return value.error();
        return setProperties(design, slot.id, {{slot.property->key, *value}});
    };
    auto *field
        = new LineField(*slot.document, {slot.id, slot.description(), read, write}, property.label);
    field->setNote(effectOf(property));
    field->setPlaceholderText(property.placeholder);
    if (property.key == keys::name && !property.required) {
        slot.document->watch(field, slot.id, [field, slot] {
            field->setPlaceholderText(
                toTextForm(slot.design(), defaultCloudName(slot.design().resources.at(slot.id))));
        });
    }
    attachValueMenu(*field, *slot.document, slot.id,
                    [slot](QMenu &menu) { addSuggestions(menu, slot); });
    return field;
}

QWidget *switchEditor(const Slot &slot)
{
    auto *box = new QCheckBox;
    box->setAccessibleName(slot.property->label);
    box->setFocusPolicy(Qt::StrongFocus);
    const bool usual = slot.property->onByDefault;
    slot.document->watch(box, slot.id,
                         [=] { box->setChecked(literalOf<bool>(slot.value()).value_or(usual)); });
    QObject::connect(box, &QCheckBox::clicked, box,
                     [=](bool on) { slot.set(on == usual ? Expression() : Boolean{on}); });
    return box;
}

void fillLinkMenu(QMenu &menu, const Slot &slot)
{
    const auto toggle = [slot](const Expression &item) {
        QList<Expression> items = slot.value().items();
        if (items.removeAll(item) == 0)
            items.append(item);
        slot.set(List{items});
    };
    const QList<Expression> current = slot.value().items();
    QList<Expression> items = current;
    for (const Resource *candidate : slot.design().resourcesOf(slot.property->link)) {
        if (!items.contains(Expression(Reference{candidate->id})))
            items.append(Reference{candidate->id});
    }

    for (const Expression &item : items) {
        QAction *action = menu.addAction(widgets::caption(brief(slot.design(), item)), &menu,
                                         [=] { toggle(item); });
        action->setCheckable(true);
        action->setChecked(current.contains(item));
    }

    auto *name = new QLineEdit;
    name->setPlaceholderText(Tr::tr("One that exists in the cloud"));
    name->setMinimumWidth(220);
    QObject::connect(name, &QLineEdit::returnPressed, &menu, [=, &menu] {
        if (const auto item = parseField(slot.design(), {}, name->text()); item && !item->isNull())
            toggle(*item);
        menu.close();
    });
    auto *holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(name);
    menu.addAction(holder);
}

QWidget *linkListEditor(const Slot &slot)
{
    QPushButton *button
        = widgets::menuButton({}, "field", [slot](QMenu &menu) { fillLinkMenu(menu, slot); });
    button->setAccessibleName(slot.property->label);
    button->setFocusPolicy(Qt::StrongFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    widgets::setFlag(button, "opens", true);

    slot.document->watch(button, slot.id, [=] {
        const QString none
            = slot.property->placeholder.isEmpty() ? Tr::tr("none") : slot.property->placeholder;
        QStringList names;
        for (const Expression &item : slot.value().items())
            names << brief(slot.design(), item);
        button->setText(names.isEmpty() ? none : widgets::caption(names.join(", ")));
    });
    return button;
}

} // namespace

QWidget *propertyEditor(Document &document, const ElementId &id, const Property &property)
{
    const Slot slot{&document, id, &property};
    const Expression value = slot.value();
    // A value of an unusual form, such as an expression for a whole map, is edited as text.
    const bool usualForm
        = value.isNull() || value.as<Boolean>() || value.as<Map>() || value.as<List>();

    switch (property.type) {
    case PropertyType::Script: return new ScriptField(document, id, property);
    case PropertyType::Boolean: return usualForm ? switchEditor(slot) : lineEditor(slot);
    case PropertyType::Map:
    case PropertyType::Record:
        return usualForm ? tables::entries(document, id, property) : lineEditor(slot);
    case PropertyType::Link:
        if (property.list)
            return linkListEditor(slot);
        return property.byName ? lineEditor(slot) : propertyChoice(document, id, property);
    default:
        return property.choices.isEmpty() ? lineEditor(slot)
                                          : propertyChoice(document, id, property);
    }
}

} // namespace hearth
