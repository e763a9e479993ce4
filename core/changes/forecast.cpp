#include "core/changes/forecast.h"

#include "core/text/tr.h"

namespace hearth {

void Prediction::add(const Cause &cause)
{
    const auto gravity = [](const Cause &each) { return std::pair(each.effect, each.sure); };
    causes.insert(std::ranges::upper_bound(causes, gravity(cause), std::greater(), gravity), cause);
}

QString Prediction::verdict() const
{
    const QString verb = effectNames[int(effect())] + (isSure() ? "" : "?");
    return QStringList{verb, Tr::tr("%1, loses its address").arg(verb),
                       Tr::tr("%1, loses data").arg(verb)}[int(loss)];
}

QStringList Prediction::explanation() const
{
    QStringList sentences;
    for (const Cause &cause : causes)
        sentences << cause.text + '.';
    if (chain.size() > 2)
        sentences << Tr::tr("It spreads: %1.").arg(chain.join(" → "));
    if (loss == Loss::Address)
        sentences << Tr::tr("Its public address is given up.");
    else if (loss == Loss::Data)
        sentences << (effect() == Effect::Rebuild ? Tr::tr("Its root disk is erased.")
                                                  : Tr::tr("Its data is lost."));
    return sentences + warnings;
}

bool Forecast::isDestructive() const
{
    return std::ranges::any_of(predictions, &Prediction::isDestructive);
}

QString Forecast::summary() const
{
    QStringList parts;
    for (auto effect = int(Effect::Refuse); effect >= 0; --effect) {
        const auto number = std::ranges::count(predictions, Effect(effect), &Prediction::effect);
        if (number == 0)
            continue;
        parts << (Effect(effect) == Effect::Refuse ? Tr::tr("%1 refused").arg(number)
                      : Effect(effect) == Effect::Ignore
                      ? Tr::tr("%1 ignored").arg(number)
                      : Tr::tr("%1 to %2").arg(number).arg(effectNames[effect]));
    }
    if (!moves.isEmpty())
        parts << Tr::tr("%1 moved").arg(moves.size());
    return parts.isEmpty() ? Tr::tr("no changes") : parts.join(", ");
}

QString Forecast::report() const
{
    QStringList lines = {Tr::tr("Hearth predicts %1.").arg(summary())};
    for (const Prediction &each : predictions) {
        const bool plain = each.effect() == Effect::Create || each.effect() == Effect::Update;
        if (!plain || !each.isSure() || !each.warnings.isEmpty())
            lines << QString("• %1 %2: %3. %4")
                         .arg(each.noun, each.name, each.verdict(), each.explanation().join(' '));
    }
    return (lines + caveats).join('\n');
}

QString toolTitle(Target target)
{
    return target == Target::Hot ? "Heat" : "OpenTofu";
}

} // namespace hearth
