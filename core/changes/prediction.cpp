#include "core/catalog/wellknown.h"
#include "core/changes/comparison.h"
#include "core/changes/moves.h"
#include "core/text/tr.h"

namespace hearth {

using namespace changes;

namespace {

void noteLoss(Transition &transition, const Comparison &comparison)
{
    Prediction &prediction = transition.prediction;
    if (prediction.effect() == Effect::Rebuild)
        prediction.loss = Loss::Data;
    if (!transition.endsAnObject() || prediction.effect() == Effect::Refuse)
        return;
    if (comparison.after().leavesInTheCloud(*transition.before))
        prediction.warnings << Tr::tr("The old object stays in the cloud, outside the deployment.");
    else if (!transition.before->object.has(keys::bootVolume))
        prediction.loss = transition.before->object.type().holds;
}

QStringList chainTo(const Transition &end, Comparison &comparison)
{
    QList<const Transition *> links;
    for (const Transition *link = &end; link && !links.contains(link);) {
        links.prepend(link);
        const QList<Cause> &causes = link->prediction.causes;
        const auto cause = std::ranges::find_if(
            causes, [](const Cause &each) { return each.effect != Effect::Refuse; });
        link = cause == causes.end() ? nullptr : comparison.leadingTo(ElementId(cause->through));
    }
    QStringList names;
    for (const Transition *link : std::as_const(links))
        names << link->prediction.noun + ' ' + link->prediction.name;
    return names;
}

} // namespace

Forecast predict(const Design &before, const Design &after, Target target)
{
    const auto [earlier, later] = inventoriesOf(before, after, target);
    Comparison comparison(earlier, later);
    addObstacles(comparison);

    Forecast forecast{.target = target, .caveats = earlier.caveats() + later.caveats()};
    bool renamingCosts = false;
    for (Transition &transition : comparison.transitions()) {
        const auto &[old, item, prediction] = transition;
        if (old && item && !transition.isRenamed() && old->address != item->address)
            forecast.moves.append({old->address, item->address});
        if (prediction.causes.isEmpty())
            continue;
        noteLoss(transition, comparison);
        forecast.predictions.emplace_back(prediction).chain = chainTo(transition, comparison);
        renamingCosts |= old && item && old->name != item->name && prediction.isDestructive();
        if (!item && old->place.pattern(target).contains('*')
            && old->place.indexVariables.isEmpty())
            forecast.caveats << Tr::tr(
                "An autoscaling group chooses which members go: failed ones, and then the oldest.");
    }
    forecast.caveats.removeDuplicates();
    std::ranges::stable_sort(forecast.predictions, std::greater(), &Prediction::gravity);

    if (renamingCosts && withLogicalNamesOf(before, after) != after) {
        forecast.fix = {Tr::tr("Keep the old logical names"), [before](const Design &design) {
                            return withLogicalNamesOf(before, design);
                        }};
    }
    return forecast;
}

} // namespace hearth
