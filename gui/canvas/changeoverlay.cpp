#include "gui/canvas/changeoverlay.h"

#include "core/deployment/objectaddress.h"
#include "core/diagram/layout.h"
#include "core/model/modules.h"
#include "core/text/tr.h"
#include "gui/canvas/canvasscene.h"
#include "gui/document.h"

namespace hearth {

namespace {

/// The gravest of the predictions for the objects of one node.
struct Mark {
    const Prediction *prediction = nullptr;
    bool own = false; ///< It is not about a part, or about what lies inside a module.
    int count = 0;

    auto gravity() const
    {
        return prediction ? std::tuple(prediction->effect() == Effect::Refuse, prediction->loss,
                                       std::min(prediction->effect(), Effect::Replace), own)
                          : std::tuple(false, Loss::None, Effect::Ignore, false);
    }

    void take(const Mark &other)
    {
        if (!prediction || other.gravity() > gravity())
            *this = other;
        else if (other.gravity() == gravity() && other.prediction->noun == prediction->noun)
            ++count;
    }

    QString text() const
    {
        if (!prediction)
            return {};
        return (own ? "" : prediction->noun.section(' ', -1) + ": ") + prediction->verdict()
            + (count > 1 ? QString(" ×%1").arg(count) : "");
    }
};

NodeChange changeOf(const PerTarget<Mark> &marks, bool comparesTools)
{
    const Target graver = !marks.hcl.prediction
            || (marks.hot.prediction && marks.hot.gravity() >= marks.hcl.gravity())
        ? Target::Hot
        : Target::Hcl;
    const Mark &mark = marks[graver];
    const bool differ = comparesTools && mark.gravity() != marks[otherThan(graver)].gravity();
    return {mark.prediction->effect(), mark.prediction->loss != Loss::None,
            (differ ? toolTitle(graver) + ": " : "") + mark.text()};
}

} // namespace

Diagram formerDiagram(const Design &earlier, const ElementId &module)
{
    return module && !earlier.modules.contains(module)
        ? Diagram()
        : withoutHidden(buildDiagram(moduleAsDesign(earlier, module)));
}

void showChanges(CanvasScene &scene, const Document &document, const Diagram &former,
                 const QList<Forecast> &forecasts)
{
    QHash<ElementId, PerTarget<Mark>> marks;
    for (const Forecast &forecast : forecasts) {
        for (const Prediction &prediction : forecast.predictions) {
            const ObjectAddress address = ObjectAddress::fromId(
                prediction.object ? prediction.object : prediction.formerObject);
            const ElementId element = address.stepInside(document.trail()).element;
            if (!element)
                continue;
            const ElementId node = nodeOf(drawnId(element), document, former);
            marks[node][forecast.target].take({&prediction, node == address.last(), 1});
        }
    }

    QHash<ElementId, NodeChange> changes;
    for (const auto &[node, both] : marks.asKeyValueRange())
        changes.insert(node, changeOf(both, forecasts.size() > 1));

    Diagram taken = document.diagram();
    QList<Node> ghosts;
    for (Node node : former.nodes) {
        if (!changes.contains(node.id) || taken.nodes.contains(node.id))
            continue;
        if (!node.isFrame() && taken.cardAt(node.rect.center()))
            node.rect = freePlace(taken, node.rect,
                                  taken.nodes.contains(node.frame) ? node.frame : ElementId());
        node.absent = true;
        taken.nodes.put(ghosts.emplace_back(node));
    }
    scene.showChanges(changes, ghosts);
}

ElementId nodeOf(const ElementId &drawn, const Document &document, const Diagram &former)
{
    return (document.openModule().holds(drawn) ? document.diagram() : former).nodeFor(drawn);
}

} // namespace hearth
