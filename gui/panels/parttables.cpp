#include "core/catalog/wellknown.h"
#include "core/diagram/summary.h"
#include "core/edits/creation.h"
#include "core/edits/parameters.h"
#include "core/edits/removal.h"
#include "core/model/scopes.h"
#include "core/text/tr.h"
#include "gui/icons.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

// The tables of what one card stands for.
namespace hearth {
namespace {

QWidget *partOpener(Document &document, const ElementId &part)
{
    QPushButton *button = widgets::button({}, "field");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document.watch(button, part, [&document, button, part] {
        const Resource &resource = document.openModule().resources.at(part);
        const Topology &topology = document.view().topology();
        QStringList phrases = summaryOf(topology, resource).split(" · ");
        if (resource.name != topology.design().nameOf(topology.cardOf(part)))
            phrases.prepend(resource.name);
        phrases.removeAll(resource.type().noun());
        button->setIcon(icons::of(resource.type()));
        button->setAccessibleName(resource.type().title);
        button->setText(
            widgets::caption(QString(" %1 · %2").arg(resource.type().title, phrases.join(" · "))));
    });
    QObject::connect(button, &QPushButton::clicked, button,
                     [&document, part] { document.select({{part}}); });
    return button;
}

void fillPartMenu(QMenu &menu, Document &document, const ElementId &card)
{
    const Topology &topology = document.view().topology();
    for (const ElementId &owner : QList{card} + topology.allPartsOf(card)) {
        const Resource &resource = topology.design().resources.at(owner);
        for (const Kind *kind : catalog::partsOf(resource.kind)) {
            const PropertyKey end = kind->ends.first();
            if (kind->property(end)->exclusive && !topology.holders(owner, kind->id, end).isEmpty())
                continue;
            const QString title
                = owner == card ? kind->title : Tr::tr("%1 for %2").arg(kind->title, resource.name);
            menu.addAction(icons::of(*kind), widgets::caption(title), &menu,
                           [&document, owner, kind] {
                               const Added added = addPart(document.openModule(), owner, kind->id);
                               document.apply(Tr::tr("Add %1").arg(kind->noun()), added.design);
                               document.select({{added.id}});
                           });
        }
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("No more parts can be added"))->setEnabled(false);
}

} // namespace

QWidget *tables::parts(Document &document, const ElementId &owner)
{
    const auto rows = [&document, owner](const Design &) {
        return document.view().topology().allPartsOf(owner);
    };
    const auto editors = [&document, owner](const ElementId &part) {
        const Topology &topology = document.view().topology();
        int indent = 0;
        for (ElementId above = topology.ownerOf(part); above != owner;
             above = topology.ownerOf(above))
            indent += 16;
        auto *row = new QWidget;
        auto *layout = new QHBoxLayout(row);
        layout->setContentsMargins(indent, 0, 0, 0);
        layout->addWidget(partOpener(document, part));
        return QList<QWidget *>{row};
    };
    const auto remove = [](const Design &design, const ElementId &part) {
        return removeElements(design, {part});
    };

    const QList<const Kind *> kinds
        = catalog::partsOf(document.openModule().resources.at(owner).kind);
    const QString title
        = kinds.size() == 1 ? Tr::tr("Add a %1").arg(kinds.first()->noun()) : Tr::tr("Add a part");
    QPushButton *add = widgets::menuButton(
        title, "link", [&document, owner](QMenu &menu) { fillPartMenu(menu, document, owner); });
    return new RowList(document, {owner, {{Tr::tr("PARTS"), 1}}, rows, editors, remove}, add);
}

QWidget *tables::members(Document &document, const ElementId &repeater)
{
    const auto remove = [&document, repeater](const Design &design, const ElementId &key) {
        const Result<Design> result
            = removeMember(design, repeater, key.toString(), document.environment());
        return result ? *result : design;
    };
    const auto rows = [&document, repeater](const Design &design) {
        constexpr int mostShown = 50;
        const Resource &resource = design.resources.at(repeater);
        QList<ElementId> ids;
        if (!resource.has(keys::count) || resource.isExisting())
            return ids;
        for (const QString &key : memberKeys(resource, document.view().withValues().defaults())
                                      .value_or(QStringList())
                                      .mid(0, mostShown))
            ids.append(ElementId(key));
        const bool removable = !ids.isEmpty()
            && removeMember(design, repeater, ids.first().toString(), document.environment());
        return removable ? ids : QList<ElementId>();
    };
    const auto editors = [&document, repeater](const ElementId &key) {
        QLabel *label = widgets::label({});
        label->setAccessibleName(Tr::tr("Member %1").arg(key.toString()));
        document.watch(label, repeater, [=, &document] {
            label->setText(document.openModule().nameOf(repeater) + '-' + key.toString());
        });
        return QList<QWidget *>{label};
    };
    return new RowList(document, {repeater, {{Tr::tr("MEMBERS"), 1}}, rows, editors, remove},
                       nullptr);
}

} // namespace hearth
