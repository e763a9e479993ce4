#include "deploy/plan.h"

#include "core/changes/forecast.h"
#include "core/text/tr.h"
#include "core/text/wording.h"

namespace hearth::deploy {
namespace {

const QStringList actionNames = {"move",   "import", "create",  "update",  "forget", "disrupt",
                                 "detach", "resize", "rebuild", "replace", "delete"};

} // namespace

std::optional<PlanStep::Action> PlanStep::actionFor(Effect effect)
{
    const qsizetype index = actionNames.indexOf(effectNames[int(effect)]);
    return index < 0 ? std::nullopt : std::optional(Action(index));
}

QString PlanStep::verb() const
{
    return actionNames[int(action)];
}

void PlanStep::keepOldObject()
{
    old = OldObject::Kept;
    if (action == Action::Delete)
        action = Action::Forget;
}

QString PlanStep::verdict() const
{
    const QString word = verbInWords(verb()) + (sure ? "" : "?");
    const QString outcome = QStringList{word, Tr::tr("%1, loses its address").arg(word),
                                        Tr::tr("%1, loses data").arg(word)}[int(loss())];
    return wouldFail ? Tr::tr("%1, would fail").arg(outcome) : outcome;
}

QStringList PlanStep::explanation() const
{
    QStringList sentences = reasons;
    if (action == Action::Forget)
        sentences << Tr::tr("It stays in the cloud, but is no longer managed.");
    else if (old == OldObject::Kept)
        sentences << Tr::tr("The old object stays in the cloud, but is no longer managed.");
    else if (old == OldObject::NeverFinished)
        sentences << Tr::tr("It was never created completely, so only its leftovers are deleted.");
    else if (action == Action::Resize)
        sentences << Tr::tr("It reboots.");
    else if (loss() == Loss::Address)
        sentences << Tr::tr("Its public IP address is released.");
    else if (loss() == Loss::Data)
        sentences << (action == Action::Rebuild ? Tr::tr("Its root disk is erased.")
                                                : Tr::tr("Its data is lost."));
    return sentences;
}

QString Plan::verb() const
{
    return std::array{Tr::tr("Create"), Tr::tr("Update"), Tr::tr("Destroy"),
                      Tr::tr("Take over")}[size_t(purpose)];
}

QString Plan::question() const
{
    const QString place = region.isEmpty() ? cloud : Tr::tr("%1, region %2").arg(cloud, region);
    return Tr::tr("%1 %2 in the project %3 of the cloud %4?").arg(verb(), name, project, place);
}

QList<std::pair<QString, QString>> Plan::destination() const
{
    return {{Tr::tr("Cloud"), cloud},
            {Tr::tr("Region"), region.isEmpty() ? Tr::tr("(unnamed)") : region},
            {Tr::tr("Project"), project},
            {Tr::tr("Tool"), tool},
            {Tr::tr("State"), state}};
}

QString Plan::summary() const
{
    QStringList parts;
    for (auto action = actionNames.size() - 1; action >= 0; --action) {
        if (const auto number
            = std::ranges::count(steps, PlanStep::Action(action), &PlanStep::action))
            parts << countedVerb(number, actionNames[action]);
    }
    const auto losses = std::ranges::count_if(steps, &PlanStep::losesSomething);
    const bool sure = std::ranges::all_of(
        steps, [](const PlanStep &step) { return step.sure || !step.losesSomething(); });
    const QString outcome = losses > 0
        ? (sure ? Tr::tr("%1 will be lost or erased.") : Tr::tr("Up to %1 will be lost or erased."))
              .arg(counted(losses, Tr::tr("object")))
        : blindSpots.isEmpty()
        ? Tr::tr("Nothing will be lost.")
        : Tr::tr("No loss is expected, but Hearth could not check everything.");
    return (parts.isEmpty() ? Tr::tr("No object changes.") : parts.join(", ") + '.') + ' '
        + outcome;
}

QStringList Plan::remarks() const
{
    constexpr qsizetype mostNamed = 6;
    QStringList all = blindSpots + notes;
    if (!falseReplacements.isEmpty()) {
        all << Tr::tr(
                   "Heat's preview wrongly lists %1 as replaced (%2), because it cannot resolve "
                   "references between resources. The resources that these refer to do not change.")
                   .arg(counted(falseReplacements.size(), Tr::tr("resource")),
                        falseReplacements.mid(0, mostNamed).join(", ")
                            + (falseReplacements.size() > mostNamed ? ", …" : ""));
    }
    return all;
}

bool Plan::isHarmful() const
{
    return !obstacles.isEmpty() || std::ranges::any_of(steps, &PlanStep::losesSomething);
}

} // namespace hearth::deploy
