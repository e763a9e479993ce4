#include "cli/deploy/planoutput.h"

#include <QJsonArray>

namespace hearth::cli {

QStringList linesOf(const deploy::Plan &plan)
{
    constexpr int labelWidth = 9;
    constexpr int verbWidth = 11;
    QStringList lines = {plan.verb() + ' ' + plan.name};
    for (const auto &[label, value] : plan.destination())
        lines << "  " + label.leftJustified(labelWidth) + value;
    lines << "";
    for (const deploy::PlanStep &step : plan.steps) {
        const QString mark = step.losesSomething() || step.wouldFail ? "! " : "  ";
        lines << (mark + step.verb() + (step.sure ? "" : "?")).leftJustified(verbWidth)
                + step.title;
        for (const QString &sentence : step.explanation())
            lines << QString(verbWidth + 2, ' ') + sentence;
    }
    if (!plan.steps.isEmpty())
        lines << "";
    return lines + plan.remarks() << plan.summary();
}

QJsonObject jsonOf(const deploy::Plan &plan)
{
    QJsonArray steps;
    for (const deploy::PlanStep &step : plan.steps) {
        steps.append(QJsonObject{{"action", step.verb()},
                                 {"resource", step.title},
                                 {"address", step.resource},
                                 {"sure", step.sure},
                                 {"destructive", step.losesSomething()},
                                 {"loss", lossNames[int(step.loss())]},
                                 {"would_fail", step.wouldFail},
                                 {"reason", step.explanation().join(' ')}});
    }
    return {{"purpose", QStringList{"create", "update", "destroy", "takeover"}[int(plan.purpose)]},
            {"name", plan.name},
            {"tool", plan.tool},
            {"cloud", plan.cloud},
            {"region", plan.region},
            {"project", plan.project},
            {"state", plan.state},
            {"steps", steps},
            {"false_replacements", QJsonArray::fromStringList(plan.falseReplacements)},
            {"blind_spots", QJsonArray::fromStringList(plan.blindSpots)},
            {"notes", QJsonArray::fromStringList(plan.notes)},
            {"summary", plan.summary()}};
}

} // namespace hearth::cli
