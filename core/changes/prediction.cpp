#include "core/catalog/wellknown.h"
#include "core/changes/blockdevices.h"
#include "core/changes/comparison.h"
#include "core/changes/losses.h"
#include "core/changes/moves.h"
#include "core/deployment/arguments.h"
#include "core/text/tr.h"

namespace hearth {

using namespace changes;

namespace {

void noteLoss(Transition &transition, const Comparison &comparison, Forecast &forecast)
{
    Prediction &prediction = transition.prediction;
    if (prediction.effect() == Effect::Rebuild)
        prediction.loss = Loss::Data;
    if (!transition.endsAnObject() || prediction.effect() == Effect::Refuse)
        return;
    if (comparison.after().leavesInTheCloud(*transition.before))
        prediction.warnings << Tr::tr(
            "The old object stays in the cloud, but is no longer managed.");
    else if (const Item &old = *transition.before; old.object.isNative() && !lossOfType(old.type))
        forecast.blindSpots << Tr::tr("Hearth does not know whether data is lost with %1 %2.")
                                   .arg(old.noun(), old.name);
    else if (!bootsFromLastingVolume(old))
        prediction.loss = old.object.isNative() ? lossOfType(old.type).value_or(Loss::None)
                                                : old.object.type().holds;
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

/// What in the root's provider and backend blocks decides which objects OpenTofu finds.
QList<Expression> destinationOf(const Design &design)
{
    QList<Expression> values;
    const KnownValues known = design.knownValues();
    for (const Expression &block : design.native.field(NativeKey::block("provider")).items()) {
        for (const char *argument : {"auth_url", "cloud", "region", "tenant_id", "tenant_name"}) {
            const Result<Expression> value = evaluate(block.field(argument), known);
            if (value && value->isConstant() && !value->isNull())
                values << block.field("alias") << *value;
        }
    }
    for (const Expression &block : design.native.field(NativeKey::block("terraform")).items()) {
        for (const QString type : {"backend", "cloud"})
            values += block.field(NativeKey::block(type)).items();
    }
    return values;
}

Forecast forecastFor(const Design &before, const Design &after, Target target,
                     const QSet<QString> &newSecrets)
{
    const auto [earlier, later] = inventoriesOf(before, after, target, newSecrets);
    Comparison comparison(earlier, later);
    addObstacles(comparison);

    Forecast forecast{.target = target, .blindSpots = earlier.blindSpots() + later.blindSpots()};
    bool renamingCosts = false;
    for (Transition &transition : comparison.transitions()) {
        const auto &[old, item, prediction] = transition;
        if (old && item && !transition.isRenamed() && old->address != item->address)
            forecast.moves.append({old->address, item->address});
        if (prediction.causes.isEmpty())
            continue;
        noteLoss(transition, comparison, forecast);
        forecast.predictions.emplace_back(prediction).chain = chainTo(transition, comparison);
        if (prediction.effect() == Effect::Update && !prediction.isSure())
            forecast.blindSpots << Tr::tr("Hearth does not know what the change to %1 %2 does.")
                                       .arg(prediction.noun, prediction.name);
        renamingCosts |= old && item && old->name != item->name && prediction.isDestructive();
        if (!item && old->place.pattern(target).contains('*')
            && old->place.indexVariables.isEmpty())
            forecast.caveats << Tr::tr("An autoscaling group chooses which members to delete: "
                                       "failed ones first, then the oldest.");
    }
    if (target == Target::Hot && deploymentNameOf(before) != deploymentNameOf(after)) {
        forecast.caveats << Tr::tr("This assumes an update of the stack %1. Deploying under the "
                                   "new name, %2, would create a second stack.")
                                .arg(deploymentNameOf(before), deploymentNameOf(after));
    }
    if (target == Target::Hcl && before.source == target && after.source == target
        && destinationOf(before) != destinationOf(after)) {
        forecast.blindSpots << Tr::tr("The provider or backend settings change, so OpenTofu may "
                                      "not find what is already deployed.");
    }
    forecast.caveats.removeDuplicates();
    forecast.blindSpots.removeDuplicates();

    if (renamingCosts && withLogicalNamesOf(before, after) != after) {
        forecast.fix = {Tr::tr("Keep the old logical names"), [before](const Design &design) {
                            return withLogicalNamesOf(before, design);
                        }};
    }
    return forecast;
}

/// Adds what would happen besides if the secrets had changed, as uncertain.
void addPossibilities(Forecast &forecast, const Forecast &withNewSecrets, QStringList secrets)
{
    secrets.sort();
    forecast.blindSpots += withNewSecrets.blindSpots;
    forecast.blindSpots.removeDuplicates();
    QHash<std::pair<QString, QString>, qsizetype> positions;
    for (const Prediction &sure : std::as_const(forecast.predictions))
        positions.insert({sure.address, sure.formerAddress}, positions.size());
    for (Prediction possible : withNewSecrets.predictions) {
        const qsizetype known = positions.value({possible.address, possible.formerAddress}, -1);
        if (known >= 0 && forecast.predictions[known].effect() >= possible.effect())
            continue;
        for (Cause &cause : possible.causes)
            cause.sure = false;
        possible.warnings << Tr::tr("This happens only if a secret or private value (%1) changes, "
                                    "and Hearth cannot see those.")
                                 .arg(secrets.join(", "));
        (known >= 0 ? forecast.predictions[known] : forecast.predictions.emplace_back()) = possible;
    }
}

} // namespace

Forecast predict(const Design &before, const Design &after, Target target,
                 const SecretKnowledge &secrets)
{
    QSet<QString> changed = secrets.changed;
    QSet<QString> unknown;
    for (const Parameter &parameter : after.parameters) {
        const auto earlier = std::ranges::find(before.parameters, parameter.name, &Parameter::name);
        if (earlier == before.parameters.end())
            continue;
        // A private value is missing if the design was copied without the folder that holds it.
        const bool lacksValue = (parameter.privateValue && parameter.defaultValue.isNull())
            || (earlier->privateValue && earlier->defaultValue.isNull());
        if (!parameter.secret && !lacksValue)
            continue;
        const Expression was = earlier->valueToKeepPrivate();
        const Expression is = parameter.valueToKeepPrivate();
        if (!was.isNull() && !is.isNull()) {
            if (was != is)
                changed.insert(parameter.name);
        } else if (!secrets.same.contains(parameter.name) && !changed.contains(parameter.name)) {
            unknown.insert(parameter.name);
        }
    }
    Forecast forecast = forecastFor(before, after, target, changed);
    if (!unknown.isEmpty())
        addPossibilities(forecast, forecastFor(before, after, target, changed + unknown),
                         unknown.values());
    std::ranges::stable_sort(forecast.predictions, std::greater(), &Prediction::gravity);
    return forecast;
}

} // namespace hearth
