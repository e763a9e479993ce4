#include "exporters/documents/pictures.h"

#include "core/diagram/layout.h"
#include "core/infrastructure/captions.h"
#include "core/model/privatevalues.h"
#include "core/text/tr.h"
#include "exporters/documents/masking.h"

#include <QFileInfo>

namespace hearth {
namespace {

/// The drawing, with values in place of parameters, and without the cards that chips stand for.
Diagram asDrawn(const Design &design, const infrastructure::View &view)
{
    Diagram diagram = withoutHidden(buildDiagram(withCompleteLayout(design)));
    for (const Resource &object : view.deployment->design().resources) {
        const Node *node
            = view.deployment->drawnAs(object) ? diagram.nodes.find(object.drawn()) : nullptr;
        if (node && node->summary.contains('$') && !node->collapsed && !node->existing)
            diagram.nodes.edit(node->id).summary
                = infrastructure::shownSummary(*view.deployment, object);
    }
    diagram.footnotes = view.diagram.footnotes;
    for (Node unused : view.diagram.nodes) {
        if (unused.role != Role::Chip)
            continue;
        unused.summary = Tr::tr("%1 (no server uses it)")
                             .arg((QStringList{unused.summary} + unused.details).join(" · "));
        diagram.footnotes << unused;
    }
    const auto isChip
        = [&](const ElementId &id) { return diagram.nodes.at(id).role == Role::Chip; };
    diagram.wires.removeIf([&](const Wire &wire) { return isChip(wire.from) || isChip(wire.to); });
    diagram.nodes.removeIf([](const Node &node) { return node.role == Role::Chip; });
    return diagram;
}

} // namespace

Diagram pictureOf(const Design &design, const infrastructure::Options &options,
                  const QString &environment)
{
    const Design shared = withSecretsMasked(withoutPrivateValues(design));
    const bool keepsPlaces
        = !options.traffic && !design.layout.isEmpty() && infrastructure::isDrawnAsDeployed(design);
    const infrastructure::View view = keepsPlaces ? infrastructure::unplacedViewOf(shared)
                                                  : infrastructure::viewOf(shared, options);
    Diagram diagram = keepsPlaces ? asDrawn(shared, view) : view.diagram;
    diagram.title = design.name;
    QStringList parts = {options.traffic ? Tr::tr("Traffic that the rules and routes allow")
                                         : Tr::tr("Infrastructure"),
                         environment, view.refusal};
    parts.removeAll("");
    diagram.subtitle = parts.join(" · ");
    return diagram;
}

Diagram codePictureOf(const Design &design)
{
    Diagram diagram = withoutHidden(
        buildDiagram(withCompleteLayout(withSecretsMasked(withoutPrivateValues(design)))));
    diagram.title = design.name;
    diagram.subtitle = Tr::tr("Code structure");
    return diagram;
}

bool isPictureFile(const QString &path)
{
    return QStringList{"svg", "png", "pdf"}.contains(QFileInfo(path).suffix().toLower());
}

} // namespace hearth
