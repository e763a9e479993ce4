#include "core/changes/forecast.h"

#include "core/text/tr.h"

namespace hearth {

QString verbInWords(const QString &verb)
{
    return verb == "disrupt" ? Tr::tr("loses its connection")
        : verb == "refuse"   ? Tr::tr("would fail")
        : verb == "forget"   ? Tr::tr("stop managing")
                             : verb;
}

QString countedVerb(qsizetype number, const QString &verb)
{
    if (verb == "disrupt") {
        return number == 1 ? Tr::tr("1 loses its network connection")
                           : Tr::tr("%1 lose their network connection").arg(number);
    }
    return verb == "refuse" ? Tr::tr("%1 would fail").arg(number)
        : verb == "ignore"  ? Tr::tr("%1 ignored").arg(number)
                            : Tr::tr("%1 to %2").arg(number).arg(verbInWords(verb));
}

void Prediction::add(const Cause &cause)
{
    const auto gravity = [](const Cause &each) { return std::pair(each.effect, each.sure); };
    causes.insert(std::ranges::upper_bound(causes, gravity(cause), std::greater(), gravity), cause);
}

QString Prediction::verdict() const
{
    const QString verb = verbInWords(effectNames[int(effect())]) + (isSure() ? "" : "?");
    return QStringList{verb, Tr::tr("%1, loses its address").arg(verb),
                       Tr::tr("%1, loses data").arg(verb)}[int(loss)];
}

QStringList Prediction::explanation() const
{
    QStringList sentences;
    for (const Cause &cause : causes)
        sentences << cause.text + '.';
    if (chain.size() > 2)
        sentences << Tr::tr("The change spreads along: %1.").arg(chain.join(" → "));
    if (loss == Loss::Address)
        sentences << Tr::tr("Its public IP address is released.");
    else if (loss == Loss::Data)
        sentences << (effect() == Effect::Rebuild ? Tr::tr("Its root disk is erased.")
                                                  : Tr::tr("Its data is lost."));
    return sentences + warnings;
}

QString Forecast::summary() const
{
    QStringList parts;
    for (auto effect = int(Effect::Refuse); effect >= 0; --effect) {
        const auto number = std::ranges::count(predictions, Effect(effect), &Prediction::effect);
        if (number > 0)
            parts << countedVerb(number, effectNames[effect]);
    }
    if (!moves.isEmpty())
        parts << Tr::tr("%1 moved").arg(moves.size());
    if (parts.isEmpty())
        return blindSpots.isEmpty() ? Tr::tr("no changes")
                                    : Tr::tr("no change that Hearth can see");
    return parts.join(", ");
}

SecretKnowledge SecretKnowledge::allSameIn(const Design &design)
{
    SecretKnowledge knowledge;
    for (const Parameter &parameter : design.parameters)
        knowledge.same.insert(parameter.name);
    return knowledge;
}

QString toolTitle(Target target)
{
    return target == Target::Hot ? "Heat" : "OpenTofu";
}

} // namespace hearth
