#include "core/catalog/wellknown.h"
#include "core/diagram/summary.h"
#include "core/edits/removal.h"
#include "core/text/tr.h"
#include "gui/icons.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/tables.h"
#include "gui/widgets.h"

#include <QPushButton>

namespace hearth {
namespace {

QList<Wire> wiresAt(const Diagram &diagram, const ElementId &node)
{
    QList<Wire> wires;
    std::ranges::copy_if(diagram.wires, std::back_inserter(wires), [&](const Wire &wire) {
        return wire.resource && wire.shown != Wire::Shown::OnSelection
            && (wire.from == node || wire.to == node);
    });
    return wires;
}

QPushButton *opener(Document &document, const ElementId &node, const ElementId &resource)
{
    QPushButton *button = widgets::button({}, "field");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document.watch(button, resource, [&document, button, node, resource] {
        const Design &design = document.openModule();
        for (const Wire &wire : wiresAt(document.diagram(), node)) {
            if (wire.resource != resource)
                continue;
            const Resource &other = design.resources.at(wire.from == node ? wire.to : wire.from);
            const Resource &own = design.resources.at(resource);
            const QString detail = own.has(keys::address) ? brief(design, own.value(keys::address))
                                                          : own.type().noun();
            button->setIcon(icons::of(other.type()));
            button->setText(widgets::caption(QString(" %1 · %2").arg(other.name, detail)));
        }
    });
    QObject::connect(button, &QPushButton::clicked, button,
                     [&document, resource] { document.select({{resource}}); });
    return button;
}

} // namespace

QWidget *tables::connections(Document &document, const ElementId &node)
{
    const auto rows = [&document, node](const Design &) {
        QList<ElementId> resources;
        for (const Wire &wire : wiresAt(document.diagram(), node)) {
            if (!resources.contains(wire.resource))
                resources.append(wire.resource);
        }
        return resources;
    };
    const auto editors = [&document, node](const ElementId &row) {
        return QList<QWidget *>{opener(document, node, row)};
    };
    const auto remove
        = [](const Design &design, const ElementId &row) { return removeElements(design, {row}); };
    return new RowList(document, {node, {{Tr::tr("CONNECTIONS"), 1}}, rows, editors, remove},
                       nullptr);
}

} // namespace hearth
