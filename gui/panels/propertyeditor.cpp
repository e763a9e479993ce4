#include "gui/panels/propertyeditor.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/preparation.h"
#include "core/diagram/summary.h"
#include "core/edits/fieldtext.h"
#include "core/edits/values.h"
#include "core/model/addresses.h"
#include "core/model/linkedfiles.h"
#include "core/model/scopes.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "gui/dialogs.h"
#include "gui/icons.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/datafield.h"
#include "gui/panels/linefield.h"
#include "gui/panels/scriptfield.h"
#include "gui/panels/tables.h"
#include "gui/panels/texteditor.h"
#include "gui/panels/valuemenu.h"
#include "gui/widgets.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

namespace hearth {
namespace {

using namespace expr;

/// One property of one resource of the document.
struct Slot {
    Document *document;
    ElementId id;
    const Property *property;

    const Design &design() const { return document->openModule(); }
    Expression value() const { return design().resources.at(id).value(property->key); }
    const Resource *repeater() const
    {
        return design().resources.find(document->view().scopes().repeatOf(id));
    }
    QString description() const { return Tr::tr("Set %1").arg(property->label); }
    void set(const Expression &value) const
    {
        document->apply(description(), setProperties(design(), id, {{property->key, value}}));
    }
};

/// The names that the cloud has or, if it has not been read, the usual ones.
QList<Suggestion> namesFor(const Slot &slot)
{
    const CloudProfile profile = slot.document->cloud().profile().value_or(CloudProfile());
    QList<Suggestion> names;
    for (const QString &name :
         profile.names.value(slot.property->offering, slot.property->suggestions)) {
        names.append({name});
        if (slot.property->offering == Offering::Flavors && profile.flavors.contains(name)) {
            const auto [cores, memory] = profile.flavors[name];
            names.last().detail = Tr::tr("%1, %2 GiB")
                                      .arg(counted(cores, Tr::tr("core")),
                                           QString::number(memory / 1024.0, 'g', 4));
        }
    }
    return names;
}

QList<Suggestion> suggestionsFor(const Slot &slot)
{
    QList<Suggestion> all = namesFor(slot);
    for (const Resource *candidate : slot.design().resourcesOf(slot.property->link))
        all.append({toTextForm(slot.design(), Reference{candidate->id}), Tr::tr("in this design")});
    return all;
}

void addSuggestions(QMenu &menu, const Slot &slot)
{
    const auto suggest = [&](const QIcon &icon, const QString &title, const Expression &value) {
        menu.addAction(icon, widgets::caption(title), &menu, [slot, value] { slot.set(value); });
    };
    for (const Suggestion &name : namesFor(slot))
        suggest({}, name.text + (name.detail.isEmpty() ? "" : '\t' + name.detail), Text{name.text});
    for (const Resource *candidate : slot.design().resourcesOf(slot.property->link))
        suggest(icons::of(candidate->type()), candidate->name, Reference{candidate->id});
}

/// What the resource's repeat or condition is, where it has none of its own.
QString inherited(const Slot &slot)
{
    if (slot.property->key == keys::count) {
        const Resource *repeater = slot.repeater();
        return repeater && repeater->id != slot.id ? Tr::tr("with %1").arg(repeater->name)
                                                   : slot.property->placeholder;
    }
    const Expression condition = allOf(slot.document->view().scopes().termsOf(slot.id));
    return condition.isNull() ? slot.property->placeholder : toTextForm(slot.design(), condition);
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
    field->setPlaceholderText(property.placeholder);
    if (property.key == keys::name && slot.design().resources.at(slot.id).source) {
        field->setPlaceholderText(Tr::tr("chosen by Heat or OpenTofu"));
    } else if (property.key == keys::name && !property.required) {
        slot.document->watch(field, slot.id, [field, slot] {
            const bool repeated = slot.repeater();
            field->setPlaceholderText(toTextForm(
                slot.design(), defaultCloudName(slot.design().resources.at(slot.id), repeated)));
        });
    } else if (property.key == keys::count || property.key == keys::condition) {
        slot.document->watch(field, slot.id,
                             [field, slot] { field->setPlaceholderText(inherited(slot)); });
    }
    attachValueMenu(
        *field, *slot.document, slot.id, [slot](QMenu &menu) { addSuggestions(menu, slot); },
        [slot] { return suggestionsFor(slot); });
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

/// Where any kind will do, the kind is part of the name.
QString nameIn(const Slot &slot, const Expression &item)
{
    return slot.property->isLink() || !item.target() ? brief(slot.design(), item)
                                                     : addressOf(slot.design(), item.target());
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
    for (const Resource *candidate : slot.design().candidatesFor(*slot.property)) {
        if (candidate->id != slot.id && slot.document->diagram().nodes.contains(candidate->id)
            && !items.contains(Expression(Reference{candidate->id})))
            items.append(Reference{candidate->id});
    }

    std::ranges::stable_sort(items, {}, [&](const Expression &item) { return nameIn(slot, item); });
    for (const Expression &item : items) {
        QAction *action
            = menu.addAction(widgets::caption(nameIn(slot, item)), &menu, [=] { toggle(item); });
        action->setCheckable(true);
        action->setChecked(current.contains(item));
    }

    if (!slot.property->byName) {
        if (items.isEmpty())
            menu.addAction(Tr::tr("The design has nothing of this kind yet"))->setEnabled(false);
        return;
    }
    auto *name = new QLineEdit;
    name->setPlaceholderText(Tr::tr("Or type a name from the cloud"));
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

/// A server without groups of its own may have some on its ports, which its card shows.
QString textForNoLinks(const Slot &slot)
{
    QStringList onPorts;
    if (slot.property->key == keys::securityGroups) {
        for (const Resource *port :
             slot.design().allLinked(slot.design().resources.at(slot.id), keys::ports)) {
            for (const Expression &group : port->value(keys::securityGroups).items())
                onPorts << nameIn(slot, group);
        }
    }
    onPorts.removeDuplicates();
    return !onPorts.isEmpty()                  ? Tr::tr("on its ports: %1").arg(onPorts.join(", "))
        : slot.property->placeholder.isEmpty() ? Tr::tr("none")
                                               : slot.property->placeholder;
}

QWidget *linkListEditor(const Slot &slot)
{
    QPushButton *button = widgets::fieldMenu(slot.property->label,
                                             [slot](QMenu &menu) { fillLinkMenu(menu, slot); });
    button->setFocusPolicy(Qt::StrongFocus);

    slot.document->watch(button, slot.id, [=] {
        QStringList names;
        for (const Expression &item : slot.value().items())
            names << nameIn(slot, item);
        button->setText(
            widgets::caption(names.isEmpty() ? textForNoLinks(slot) : names.join(", ")));
    });
    return button;
}

QWidget *noteEditor(const Slot &slot)
{
    const auto read
        = [slot](const Design &) { return literalOf<QString>(slot.value()).value_or(""); };
    const auto write = [slot](const Design &design, const QString &text) {
        const Expression note = text.isEmpty() ? Expression() : Text{text};
        return setProperties(design, slot.id, {{slot.property->key, note}});
    };
    auto *editor = new TextEditor(*slot.document, {slot.id, slot.description(), read, write},
                                  slot.property->label);
    editor->setFixedHeight(64);
    return editor;
}

void chooseFile(const Slot &slot, QWidget &window)
{
    const QDir folder(slot.document->folder());
    if (slot.document->folder().isEmpty())
        return dialogs::tell(
            window, Tr::tr("Save the design first."),
            Tr::tr("Hearth looks for the file in the design's folder, so the design needs one."));
    const QString path
        = QFileDialog::getOpenFileName(&window, Tr::tr("Choose the User Data"), folder.path());
    if (path.isEmpty())
        return;
    const Result<Expression> script
        = readLinkedFile(slot.design(), folder, folder.relativeFilePath(path));
    if (!script)
        return dialogs::tell(window, Tr::tr("The file cannot be used."), script.error().message());
    slot.document->apply(slot.description(),
                         setProperties(slot.design(), slot.id,
                                       {{keys::file, Text{folder.relativeFilePath(path)}},
                                        {keys::content, *script}}));
}

QWidget *fileEditor(const Slot &slot)
{
    QPushButton *button = widgets::fieldMenu(slot.property->label, [slot](QMenu &menu) {
        QWidget *window = menu.parentWidget()->window();
        // Queued, since the menu deletes itself while the dialog is open.
        QObject::connect(
            menu.addAction(Tr::tr("Choose a File…")), &QAction::triggered, window,
            [slot, window] { chooseFile(slot, *window); }, Qt::QueuedConnection);
        menu.addAction(Tr::tr("Keep Only the Text"), &menu, [slot] { slot.set({}); })
            ->setEnabled(!slot.value().isNull());
    });
    slot.document->watch(button, slot.id, [=] {
        button->setText(widgets::caption(
            literalOf<QString>(slot.value()).value_or(slot.property->placeholder)));
    });
    return button;
}

QWidget *dataEditor(const Slot &slot)
{
    const auto write = [slot](const Design &design, const Expression &value) {
        return setProperties(design, slot.id, {{slot.property->key, value}});
    };
    return new DataField(*slot.document,
                         {slot.id, slot.property->label, Tr::tr("name: value"),
                          [slot](const Design &) { return slot.value(); }, write});
}

QWidget *entriesEditor(const Slot &slot)
{
    const auto read = [slot](const Design &design) {
        return design.resources.at(slot.id).value(slot.property->key);
    };
    const auto write = [slot](const Design &design, const Expression &value) {
        return setProperties(design, slot.id, {{slot.property->key, value}});
    };
    return tables::entries(*slot.document,
                           {slot.id, slot.property->label, slot.property->type == PropertyType::Map,
                            read, write, tables::Entries::Cells::Expressions,
                            slot.property->fields});
}

} // namespace

bool needsLine(const Property &property, const Expression &value)
{
    switch (property.type) {
    case PropertyType::Script:
    case PropertyType::Note:
    case PropertyType::File:
    case PropertyType::Resources: return false;
    case PropertyType::Link: return property.byName && !property.list;
    case PropertyType::Boolean:
        return property.key == keys::condition || !(value.isNull() || value.as<Boolean>());
    case PropertyType::Data: return property.key != keys::native && !value.as<Map>();
    case PropertyType::Map: return !(value.isNull() || value.as<Map>());
    default:
        return property.list ? !(value.isNull() || value.as<List>())
                             : property.choices.isEmpty() || !value.isConstant();
    }
}

QWidget *propertyEditor(Document &document, const ElementId &id, const Property &property,
                        bool asLine)
{
    const Slot slot{&document, id, &property};
    if (asLine)
        return lineEditor(slot);
    switch (property.type) {
    case PropertyType::Script: return new ScriptField(document, id, property);
    case PropertyType::Data: return dataEditor(slot);
    case PropertyType::Note: return noteEditor(slot);
    case PropertyType::File: return fileEditor(slot);
    case PropertyType::Boolean: return switchEditor(slot);
    case PropertyType::Link:
    case PropertyType::Resources:
        return property.list ? linkListEditor(slot) : propertyChoice(document, id, property);
    default:
        return property.list || property.type == PropertyType::Map
            ? entriesEditor(slot)
            : propertyChoice(document, id, property);
    }
}

} // namespace hearth
