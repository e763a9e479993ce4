#include "cli/invocation.h"
#include "core/changes/forecast.h"
#include "core/changes/moves.h"
#include "core/deployment/objectaddress.h"
#include "core/text/tr.h"
#include "exporters/review.h"

namespace hearth::cli {

namespace {

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QString toolWord(Target target)
{
    return target == Target::Hot ? "heat" : "tofu";
}

QJsonObject toJson(const Prediction &prediction, Target target)
{
    QJsonArray causes;
    for (const Cause &cause : prediction.causes) {
        causes.append(QJsonObject{{"effect", effectNames[int(cause.effect)]},
                                  {"property", textOrNull(cause.property)},
                                  {"through", textOrNull(cause.through)},
                                  {"text", cause.text}});
    }
    return {{"tool", toolWord(target)},
            {"resource", prediction.name},
            {"kind", prediction.noun},
            {"address", textOrNull(prediction.address)},
            {"old_address", textOrNull(prediction.formerAddress)},
            {"effect", effectNames[int(prediction.effect())]},
            {"sure", prediction.isSure()},
            {"loss", lossNames[int(prediction.loss)]},
            {"reason", prediction.explanation().join(' ')},
            {"causes", causes},
            {"chain", QJsonArray::fromStringList(prediction.chain)},
            {"warnings", QJsonArray::fromStringList(prediction.warnings)}};
}

void describeForecast(const Forecast &forecast, Invocation &run)
{
    constexpr int indent = 11;
    run.say(toolTitle(forecast.target) + ": " + forecast.summary());
    for (const Prediction &each : forecast.predictions) {
        const QString verb = effectNames[int(each.effect())] + (each.isSure() ? "" : "?");
        run.say(((each.loss == Loss::None ? "  " : "! ") + verb).leftJustified(indent) + each.noun
                + ' ' + each.name);
        const bool plain = each.effect() == Effect::Create && each.warnings.isEmpty();
        for (const QString &sentence : plain ? QStringList() : each.explanation())
            run.say(QString(indent + 2, ' ') + sentence);
    }
    for (const Move &move : forecast.moves)
        run.say(Tr::tr("  move").leftJustified(indent) + move.from + " → " + move.to);
    for (const QString &caveat : forecast.caveats)
        run.say("  " + caveat);
    if (forecast.fix)
        run.say(Tr::tr("  To keep what was renamed, set its logical_name to the old name."));
}

bool isAsGraveAs(const Prediction &prediction, const QString &level)
{
    const Effect least = level == "any" ? Effect::Create
        : level == "disruptive"         ? Effect::Disrupt
        : level == "destructive"        ? Effect::Rebuild
                                        : Effect::Refuse;
    return prediction.effect() >= least || prediction.loss != Loss::None;
}

} // namespace

ExitStatus runChanges(const Options &options)
{
    Invocation run(options);
    const std::optional<Design> before = run.load() ? run.loadEarlier() : std::nullopt;
    if (!before)
        return run.finish(ExitStatus::BadInput);
    const Design after = options.withMoves ? withMoves(*before, run.design()) : run.design();

    QList<Target> targets = {Target::Hot, Target::Hcl};
    if (!options.tool.isEmpty())
        targets = {options.tool == "heat" ? Target::Hot : Target::Hcl};
    Diagnostics found = review(after, targets, ElementId()).diagnostics;
    found.removeIf([](const Diagnostic &each) { return each.severity != Severity::Error; });

    QJsonArray changes;
    QJsonArray moves;
    QStringList caveats;
    for (const Target target : std::as_const(targets)) {
        const Forecast forecast = predict(*before, after, target);
        describeForecast(forecast, run);
        caveats += forecast.caveats;
        for (const Move &move : forecast.moves)
            moves.append(QJsonObject{{"from", move.from}, {"to", move.to}});
        for (const Prediction &each : forecast.predictions) {
            changes.append(toJson(each, target));
            if (options.failOn.isEmpty() || !isAsGraveAs(each, options.failOn))
                continue;
            found.append(
                {.code = "grave-change",
                 .subject = {drawnId(ObjectAddress::fromId(each.object).last())},
                 .summary = Tr::tr("%1 %2 under %3: %4")
                                .arg(each.noun, each.name, toolTitle(target), each.verdict()),
                 .remedy = each.explanation().join(' ')});
        }
        if (target == Target::Hcl
            && predict(*before, withMoves(*before, after), target).moves.size()
                > forecast.moves.size()) {
            found.append({.severity = Severity::Warning,
                          .code = "move-not-recorded",
                          .summary = Tr::tr(
                              "Resources have new addresses that the design records no move to"),
                          .remedy = Tr::tr("Export with --since OLD, and OpenTofu keeps them; "
                                           "--with-moves predicts that.")});
        }
    }
    caveats.removeDuplicates();
    run.setField("changes", changes);
    run.setField("moves", moves);
    run.setField("caveats", QJsonArray::fromStringList(caveats));
    return run.finish(count(run.report(found), Severity::Error) > 0 ? ExitStatus::Failed
                                                                    : ExitStatus::Fine);
}

} // namespace hearth::cli
