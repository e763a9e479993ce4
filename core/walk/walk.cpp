#include "core/walk/walk.h"

#include "core/text/tr.h"

namespace hearth::walk {

QString Wait::provenance() const
{
    switch (origin) {
    case Origin::Reference: return Tr::tr("A reference in the code sets this order.");
    case Origin::Stated: return Tr::tr("A depends_on in the code sets this order.");
    case Origin::Hidden:
        return Tr::tr("Neither Heat nor OpenTofu knows this order, so Hearth adds depends_on.");
    case Origin::HiddenButKnown:
        return Tr::tr("Heat knows this order but OpenTofu does not, so Hearth adds depends_on.");
    case Origin::Heat: return Tr::tr("Heat knows this order by itself, without any code.");
    case Origin::Tool: break;
    }
    return {};
}

QString WalkStep::verb() const
{
    if (leavesObject)
        return Tr::tr("stop managing");
    if (replaces)
        return action == Effect::Create ? Tr::tr("create the new") : Tr::tr("delete the old");
    return effectNames[int(action == Effect::Disrupt ? Effect::Update : action)];
}

QString WalkStep::title() const
{
    return verb() + ' ' + noun + ' ' + name;
}

int Walk::waveCount() const
{
    return steps.isEmpty() ? 0 : std::ranges::max_element(steps, {}, &WalkStep::wave)->wave;
}

QList<qsizetype> Walk::stepsIn(int wave) const
{
    QList<qsizetype> found;
    for (qsizetype step = 0; step < steps.size(); ++step) {
        if (steps[step].wave == wave)
            found << step;
    }
    return found;
}

QList<qsizetype> Walk::stepsInOrder() const
{
    QList<qsizetype> all;
    for (int wave = 1, last = waveCount(); wave <= last; ++wave)
        all += stepsIn(wave);
    return all;
}

QList<Wait> Walk::waitsOf(qsizetype step) const
{
    // Breadth first, so that the nearest reason is the one that is given.
    QList<Wait> pending;
    QSet<qsizetype> seen = {step};
    const auto follow = [&](qsizetype node, const Wait &through) {
        for (const Wait &next : graph[node]) {
            if (seen.contains(next.on))
                continue;
            seen << next.on;
            pending << (through.reason.isEmpty() ? next
                                                 : Wait{next.on, through.origin, through.reason});
        }
    };
    follow(step, {});
    QList<Wait> found;
    while (!pending.isEmpty()) {
        if (const Wait wait = pending.takeFirst(); wait.on < steps.size())
            found << wait;
        else
            follow(wait.on, wait);
    }
    return found;
}

QList<QList<qsizetype>> Walk::followers() const
{
    QList<QList<qsizetype>> result(graph.size());
    for (qsizetype node = 0; node < graph.size(); ++node) {
        for (const Wait &wait : graph[node])
            result[wait.on] << node;
    }
    return result;
}

} // namespace hearth::walk
