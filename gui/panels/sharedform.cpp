#include "gui/panels/sharedform.h"

#include "core/diagram/summary.h"
#include "core/edits/fieldtext.h"
#include "core/edits/values.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/formlayout.h"
#include "gui/panels/linefield.h"
#include "gui/widgets.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace hearth {
namespace {

/// One property of several resources, of which some may have been deleted since.
struct Shared {
    QList<ElementId> ids;
    const Property *property;

    QList<Expression> valuesIn(const Design &design) const
    {
        QList<Expression> values;
        for (const ElementId &id : ids) {
            if (const Resource *resource = design.resources.find(id))
                values << resource->value(property->key);
        }
        return values;
    }
    /// Nothing if they differ.
    std::optional<Expression> valueIn(const Design &design) const
    {
        const QList<Expression> values = valuesIn(design);
        return values.count(values.value(0)) == values.size() ? std::optional(values.value(0))
                                                              : std::nullopt;
    }
    Design with(const Design &design, const Expression &value) const
    {
        return setOnAll(design, ids, property->key, value);
    }
    QString description() const { return Tr::tr("Set %1").arg(property->label); }
};

QWidget *sharedLine(Document &document, const Shared &shared)
{
    const auto read = [shared](const Design &design) {
        return printField(design, *shared.property, shared.valueIn(design).value_or(Expression()));
    };
    const auto write = [shared, read](const Design &design, const QString &text) -> Result<Design> {
        const Result<Expression> value = parseField(design, *shared.property, text);
        if (!value)
            return value.error();
        return text == read(design) ? design : shared.with(design, *value);
    };
    auto *field
        = new LineField(document, {{}, shared.description(), read, write}, shared.property->label);
    document.watch(field, {}, [&document, field, shared] {
        field->setPlaceholderText(shared.valueIn(document.openModule())
                                      ? shared.property->placeholder
                                      : Tr::tr("several values"));
    });
    return field;
}

QWidget *sharedChoice(Document &document, const Shared &shared)
{
    return new ChoiceField(document, {}, shared.property->label, [shared](const Design &design) {
        const Property &property = *shared.property;
        const std::optional<Expression> current = shared.valueIn(design);
        QList<Expression> values = valuesOffered(design, property);
        if (property.type == PropertyType::Boolean)
            values << expr::Boolean{true} << expr::Boolean{false};
        if (current && !values.contains(*current))
            values.prepend(*current);

        QList<ChoiceField::Choice> choices;
        if (!current)
            choices.append({Tr::tr("several values"), true, std::identity()});
        const QString none
            = property.placeholder.isEmpty() ? Tr::tr("not set") : property.placeholder;
        for (const Expression &value : std::as_const(values))
            choices.append({value.isNull() ? none : brief(design, value), current == value,
                            [=](const Design &from) { return shared.with(from, value); }});
        return choices;
    });
}

/// Ticking adds the link to each resource, and leaves its others.
QWidget *sharedLinks(Document &document, const Shared &shared)
{
    const auto isOnAll = [&document, shared](const Expression &link) {
        return std::ranges::all_of(
            shared.valuesIn(document.openModule()),
            [&](const Expression &value) { return value.items().contains(link); });
    };
    const auto toggle = [&document, shared](const Expression &link, bool on) {
        Design design = document.openModule();
        for (const ElementId &id : shared.ids) {
            QList<Expression> items = design.resources.at(id).value(shared.property->key).items();
            if (on != items.contains(link))
                on ? items.append(link) : items.removeAt(items.indexOf(link));
            design.resources.edit(id).set(shared.property->key, expr::List{items});
        }
        document.apply(shared.description(), design);
    };
    QPushButton *button = widgets::fieldMenu(shared.property->label, [=, &document](QMenu &menu) {
        for (const Resource *candidate : document.openModule().candidatesFor(*shared.property)) {
            const Expression link = expr::Reference{candidate->id};
            QAction *action = menu.addAction(widgets::caption(candidate->name), &menu,
                                             [=](bool on) { toggle(link, on); });
            action->setCheckable(true);
            action->setChecked(isOnAll(link));
        }
        if (menu.isEmpty())
            menu.addAction(Tr::tr("The design has nothing of this kind yet"))->setEnabled(false);
    });
    document.watch(button, {}, [&document, button, shared] {
        const std::optional<Expression> value = shared.valueIn(document.openModule());
        QStringList names;
        for (const Expression &item : value.value_or(Expression()).items())
            names << brief(document.openModule(), item);
        button->setText(!value                ? Tr::tr("several values")
                            : names.isEmpty() ? Tr::tr("none")
                                              : widgets::caption(names.join(", ")));
    });
    return button;
}

/// Null for what must differ between resources, or needs more than a line.
QWidget *sharedEditor(Document &document, const Shared &shared)
{
    using enum PropertyType;
    const Property &property = *shared.property;
    const QList<PropertyKey> own = {keys::name,       keys::logicalName, keys::existingName,
                                    keys::existingId, keys::input,       keys::removed};
    if (property.derived || property.owned || property.home || property.exclusive
        || own.contains(property.key))
        return nullptr;
    if (property.isLink() && property.list)
        return sharedLinks(document, shared);
    if ((property.isLink() && !property.byName) || (!property.choices.isEmpty() && !property.list)
        || (property.type == Boolean && property.key != keys::condition))
        return sharedChoice(document, shared);
    const bool fitsALine
        = QList{Text, Integer, Number, Boolean, Link}.contains(property.type) && !property.list;
    return fitsALine ? sharedLine(document, shared) : nullptr;
}

} // namespace

QWidget *sharedForm(Document &document, const QList<ElementId> &ids)
{
    QList<const Resource *> resources;
    for (const ElementId &id : ids)
        resources << &document.openModule().resources.at(id);
    const Kind &kind = resources.first()->type();
    const bool alike = std::ranges::all_of(
        resources, [&](const Resource *each) { return &each->type() == &kind; });

    auto *widget = new QWidget;
    auto *form = new FormLayout(widget);
    form->addTitle(
        widgets::label(counted(ids.size(), alike ? kind.noun() : Tr::tr("node")), "strong"),
        Tr::tr("Edited together"));
    for (const bool advanced : {false, true}) {
        for (const Property &property : kind.properties) {
            const auto has = [&](const Resource *each) {
                return each->type().property(property.key) && each->uses(property);
            };
            if (property.advanced != advanced || !(alike || property.common)
                || !std::ranges::all_of(resources, has))
                continue;
            if (QWidget *editor = sharedEditor(document, {ids, &property}))
                form->addField(editor);
        }
    }
    form->addStretch(1);
    return widget;
}

} // namespace hearth
