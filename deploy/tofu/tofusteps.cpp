#include "deploy/tofu/tofusteps.h"

#include "core/changes/losses.h"
#include "core/deployment/toolnames.h"
#include "core/text/tr.h"
#include "deploy/predictedsteps.h"

namespace hearth::deploy {
namespace {

const QString serverType = "openstack_compute_instance_v2";

QStringList changedArguments(const QJsonValue &change)
{
    QStringList names
        = change["after"].toObject().keys() + change["after_unknown"].toObject().keys();
    names.removeIf(
        [&](const QString &name) { return change["before"][name] == change["after"][name]; });
    names.removeDuplicates();
    return names;
}

std::optional<PlanStep::Action> actionOf(const QJsonValue &entry)
{
    using enum PlanStep::Action;
    const QJsonValue change = entry["change"];
    QStringList actions = change["actions"].toVariant().toStringList();
    actions.sort();
    if (actions == QStringList{"update"}) {
        const QStringList changed
            = entry["type"] == serverType ? changedArguments(change) : QStringList();
        return changed.contains("image_id") || changed.contains("image_name")  ? Rebuild
            : changed.contains("flavor_id") || changed.contains("flavor_name") ? Resize
                                                                               : Update;
    }
    if (actions == QStringList{"no-op"}) {
        return change["importing"].isObject()      ? std::optional(Import)
            : entry["previous_address"].isString() ? std::optional(Move)
                                                   : std::nullopt;
    }
    static const QHash<QString, PlanStep::Action> plain = {{"create", Create},
                                                           {"delete", Delete},
                                                           {"forget", Forget},
                                                           {"create delete", Replace},
                                                           {"create forget", Replace}};
    if (!plain.contains(actions.join(' '))) {
        throw Diagnostic{
            .code = "not-supported",
            .summary = Tr::tr("The plan would “%1” %2, and Hearth does not know what that does")
                           .arg(actions.join(", "), entry["address"].toString()),
            .remedy = Tr::tr("Export the design, and run OpenTofu or Terraform yourself.")};
    }
    return plain[actions.join(' ')];
}

/// As far as the plan itself tells.
QString reasonInPlan(const QJsonValue &entry, PlanStep::Action action)
{
    QStringList names;
    for (const QJsonValue path : entry["change"]["replace_paths"].toArray())
        names << path[0].toString();
    names.removeDuplicates();
    if (!names.isEmpty())
        return Tr::tr("The replacement is forced by a change of %1.").arg(names.join(", "));
    if (action == PlanStep::Action::Replace) {
        return entry["action_reason"] == "replace_because_tainted"
            ? Tr::tr("It is marked as tainted.")
            : Tr::tr("Something in its replace_triggered_by changes, such as a server's ports.");
    }
    names = entry["change"]["actions"][0] == "update" ? changedArguments(entry["change"])
                                                      : QStringList();
    return names.isEmpty() ? QString() : Tr::tr("What changes: %1.").arg(names.join(", "));
}

bool bootsFromKeptVolume(const QJsonValue &server)
{
    const QJsonArray devices = server["block_device"].toArray();
    const auto lasts = [](const QJsonValue &device) {
        return device["destination_type"] == "volume" && !device["delete_on_termination"].toBool();
    };
    return !devices.isEmpty() && std::all_of(devices.begin(), devices.end(), lasts);
}

PlanStep stepOf(const QJsonValue &entry, PlanStep::Action action, bool neverStood,
                const Reporter &reporter)
{
    const QJsonValue change = entry["change"];
    PlanStep step = reporter.step(action, entry["address"].toString());
    step.formerResource = entry["previous_address"].toString(step.resource);
    if (!bootsFromKeptVolume(change["before"]))
        step.holds = lossOfType(entry["type"].toString()).value_or(Loss::None);
    if (change["actions"].toArray().contains("forget") && action == PlanStep::Action::Replace)
        step.keepOldObject();
    if (entry["action_reason"] == "replace_because_tainted"
        && (neverStood || change["before"]["power_state"] == "error"))
        step.old = PlanStep::OldObject::NeverFinished;
    if (change["importing"].isObject())
        step.reasons << Tr::tr("An import block brings the existing object %1 into the state.")
                            .arg(change["importing"]["id"].toString());
    if (step.formerResource != step.resource)
        step.reasons << Tr::tr("Its former address in the state is %1.").arg(step.formerResource);
    return step;
}

} // namespace

void addTofuSteps(Plan &plan, const QJsonValue &shown, const Forecast &forecast, bool neverStood,
                  const Reporter &reporter)
{
    using enum PlanStep::Action;
    QHash<QString, const Prediction *> predictions;
    for (const Prediction &each : forecast.predictions)
        predictions.insert(each.address.isEmpty() ? each.formerAddress : each.address, &each);
    const QJsonArray entries = shown["resource_changes"].toArray();
    QSet<QString> triggers;
    for (const QJsonValue entry : entries)
        triggers << portsTriggerOf(entry["address"].toString());

    bool acts = false;
    bool existed = false;
    for (const QJsonValue entry : entries) {
        if (entry["mode"] != "managed")
            continue;
        existed |= entry["change"]["before"].isObject() && !entry["change"]["importing"].isObject();
        const std::optional<PlanStep::Action> action = actionOf(entry);
        acts |= action.has_value();
        if (!action || triggers.contains(entry["address"].toString()))
            continue;

        PlanStep step = stepOf(entry, *action, neverStood, reporter);
        const Prediction *prediction = predictions.value(step.resource);
        const auto predicted = prediction ? predictedAction(*prediction) : std::nullopt;
        // A plan calls it an update if a port loses its traffic, or is detached.
        if (action == Update && (predicted == Disrupt || predicted == Detach)
            && prediction->isSure())
            step.action = *predicted;
        if (prediction && (step.action != Create || prediction->effect() == Effect::Refuse)
            && (predicted == step.action || (action == Forget && predicted == Delete)))
            explainByPrediction(step, *prediction, plan);
        else if (const QString reason = reasonInPlan(entry, *action); !reason.isEmpty())
            step.reasons << reason;
        if (const QString region = entry["change"]["after"]["region"].toString();
            !region.isEmpty() && region != plan.region)
            step.reasons << Tr::tr("It is in the region %1.").arg(region);
        plan.steps.append(step);
    }

    const QJsonObject outputs = shown["output_changes"].toObject();
    plan.needless = !acts
        && std::all_of(outputs.begin(), outputs.end(),
                       [](const QJsonValue &output) { return output["actions"][0] == "no-op"; });
    if (!plan.needless && plan.steps.isEmpty())
        plan.notes << Tr::tr("Only outputs or other entries of the state change.");
    if (!existed && plan.purpose == Plan::Purpose::Update)
        plan.purpose = Plan::Purpose::Create;
}

QList<UnguardedServer> unguardedServersIn(const QJsonValue &shown)
{
    QHash<QString, QJsonValue> changes;
    for (const QJsonValue entry : shown["resource_changes"].toArray())
        changes.insert(entry["address"].toString(), entry["change"]);

    QList<UnguardedServer> servers;
    for (const auto &[address, server] : std::as_const(changes).asKeyValueRange()) {
        const QJsonValue trigger = changes.value(portsTriggerOf(address));
        if (trigger["actions"] != QJsonArray{"create"}
            || (server["actions"] != QJsonArray{"no-op"}
                && server["actions"] != QJsonArray{"update"}))
            continue;
        servers.append({address, server["before"]["id"].toString(), {}});
        if (const QJsonValue input = trigger["after"]["input"]; input.isArray()) {
            const QStringList ports = input.toVariant().toStringList();
            servers.last().ports = QSet(ports.begin(), ports.end());
        }
    }
    return servers;
}

} // namespace hearth::deploy
