#include "deploy/plan.h"

#include "core/text/tr.h"
#include "core/text/wording.h"

namespace hearth::deploy {

QString Step::describe() const
{
    const std::array forms = {Tr::tr("create %1"),
                              Tr::tr("update %1"),
                              Tr::tr("resize %1, which reboots it"),
                              Tr::tr("rebuild %1, which erases its root disk"),
                              Tr::tr("replace %1 with a new one"),
                              Tr::tr("delete %1")};
    return forms[size_t(action)].arg(resource);
}

QString Plan::verb() const
{
    return std::array{Tr::tr("Create"), Tr::tr("Update"), Tr::tr("Destroy")}[size_t(purpose)];
}

QString Plan::question() const
{
    return Tr::tr("%1 %2 in the project %3 of the cloud %4?").arg(verb(), name, project, cloud);
}

QString Plan::opinions() const
{
    if (!forecast) {
        return purpose != Purpose::Update
            ? consequences()
            : Tr::tr("Hearth has no record of what is deployed, so this is the tool's word alone.")
                + '\n' + consequences();
    }
    return forecast->report() + "\n\n"
        + (forecast->target == Target::Hot
               ? Tr::tr("A second opinion, from Heat's dry run, which lists some replacements that "
                        "never happen:")
               : Tr::tr("A second opinion, from the plan, which also sees drift:"))
        + '\n' + consequences();
}

bool Plan::isHarmful() const
{
    return (forecast && forecast->isDestructive())
        || std::ranges::any_of(steps, &Step::losesSomething);
}

QString Plan::consequences() const
{
    QStringList losses;
    for (const Step &step : steps) {
        if (step.losesSomething())
            losses << "• " + step.describe();
    }

    QStringList lines;
    for (const auto &[action, form] :
         {std::pair(Step::Action::Create, Tr::tr("Creates %1.")),
          std::pair(Step::Action::Update, Tr::tr("Updates %1 in place.")),
          std::pair(Step::Action::Resize, Tr::tr("Resizes and reboots %1."))}) {
        if (const auto number = std::ranges::count(steps, action, &Step::action))
            lines << form.arg(counted(
                number, action == Step::Action::Resize ? Tr::tr("server") : Tr::tr("resource")));
    }
    lines << (losses.isEmpty()
                  ? (partial ? Tr::tr("No loss is known.") : Tr::tr("Nothing will be lost."))
                  : forecast && forecast->target == Target::Hot
                  ? Tr::tr(
                        "It lists these as lost. Where the prediction above differs, rely on that:")
                  : Tr::tr("These will be lost, with their data and addresses:"));
    lines += losses;
    if (!caveat.isEmpty())
        lines << "" << caveat;
    return lines.join('\n');
}

} // namespace hearth::deploy
