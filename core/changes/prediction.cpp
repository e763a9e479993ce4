#include "core/catalog/wellknown.h"
#include "core/changes/comparison.h"
#include "core/changes/moves.h"
#include "core/deployment/arguments.h"
#include "core/text/tr.h"

namespace hearth {

using namespace changes;

namespace {

Design withOpenValuesFrom(Design design, const Design &other)
{
    design.environments = {};
    design.parameters.editEach([&](Parameter &parameter) {
        const auto same = other.parameters.contains(parameter.id)
            ? std::ranges::find(other.parameters, parameter.id, &Parameter::id)
            : std::ranges::find(other.parameters, parameter.name, &Parameter::name);
        if (parameter.defaultValue.isNull() && !parameter.defaultsToNull() && !parameter.secret
            && same != other.parameters.end() && parameter.takes(same->defaultValue))
            parameter.defaultValue = same->defaultValue;
    });
    return design;
}

bool isLeftInTheCloud(const Item &item, const Comparison &comparison)
{
    if (comparison.target() == Target::Hcl)
        return comparison.after().forgets(item);
    const auto policy
        = literalOf<QString>(item.object.value(keys::written).field("(deletion_policy)"));
    return item.object.known<bool>(keys::keep) == true || policy.value_or("").toLower() == "retain";
}

void noteLoss(Transition &transition, const Comparison &comparison)
{
    Prediction &prediction = transition.prediction;
    if (prediction.effect() == Effect::Rebuild)
        prediction.loss = Loss::Data;
    if (!transition.endsAnObject() || prediction.effect() == Effect::Refuse)
        return;
    if (isLeftInTheCloud(*transition.before, comparison))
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
    const QString name = deploymentNameOf(before);
    const Inventory later(withOpenValuesFrom(after, before), name, target);
    Inventory earlier(withOpenValuesFrom(before, after), name, target);
    earlier.moveTo(later);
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
