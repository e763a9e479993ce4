#include "cli/invocation.h"
#include "cli/markdownreport.h"
#include "core/changes/forecast.h"
#include "core/changes/moves.h"
#include "core/deployment/objectaddress.h"
#include "core/text/escape.h"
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

QJsonObject toJson(const Prediction &prediction, Target target, const QString &environment)
{
    QJsonArray causes;
    for (const Cause &cause : prediction.causes) {
        causes.append(QJsonObject{{"effect", effectNames[int(cause.effect)]},
                                  {"property", textOrNull(cause.property)},
                                  {"through", textOrNull(cause.through)},
                                  {"text", cause.text}});
    }
    return {{"tool", toolWord(target)},
            {"environment", textOrNull(environment)},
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

/// “Heat”, or “Heat in production”.
QString headingFor(Target target, const QString &environment)
{
    return environment.isEmpty() ? toolTitle(target)
                                 : Tr::tr("%1 in %2").arg(toolTitle(target), environment);
}

void describeForecast(const Forecast &forecast, const QString &environment, bool byAddress,
                      Invocation &run)
{
    constexpr int indent = 11;
    run.say(headingFor(forecast.target, environment) + ": " + forecast.summary());
    for (const Prediction &each : forecast.predictions) {
        const QString verb = effectNames[int(each.effect())] + (each.isSure() ? "" : "?");
        const QString address = each.address.isEmpty() ? each.formerAddress : each.address;
        run.say(((each.loss == Loss::None ? "  " : "! ") + verb).leftJustified(indent)
                + (byAddress && !address.isEmpty() ? address : each.noun + ' ' + each.name));
        const bool plain = each.effect() == Effect::Create && each.warnings.isEmpty();
        for (const QString &sentence : plain ? QStringList() : each.explanation())
            run.say(QString(indent + 2, ' ') + sentence);
    }
    for (const Move &move : forecast.moves)
        run.say(Tr::tr("  move").leftJustified(indent) + move.from + " → " + move.to);
    for (const QString &caveat : forecast.blindSpots + forecast.caveats)
        run.say("  " + caveat);
    if (forecast.fix)
        run.say(Tr::tr("  To keep a renamed resource, set its logical_name to its old name."));
}

bool isAsGraveAs(const Prediction &prediction, const QString &level)
{
    const Effect least = level == "any" ? Effect::Create
        : level == "disruptive"         ? Effect::Disrupt
        : level == "destructive"        ? Effect::Rebuild
                                        : Effect::Refuse;
    return prediction.effect() >= least || prediction.loss != Loss::None;
}

QStringList environmentNamesOf(const Design &design)
{
    QStringList names;
    for (const Environment &environment : design.environments)
        names << environment.name;
    return names;
}

bool needsValues(const Design &design)
{
    return std::ranges::any_of(design.environments, [&](const Environment &environment) {
        return std::ranges::any_of(environment.values.keys(), [&](const ElementId &id) {
            return design.parameters.at(id).defaultValue.isNull()
                && !design.parameters.at(id).defaultsToNull();
        });
    });
}

/// One run of `hearth changes`.
class ChangeReport
{
public:
    ChangeReport(Invocation &run, const Options &options)
        : m_run(run)
        , m_options(options)
    {
        if (!options.tool.isEmpty())
            m_targets = {options.tool == "heat" ? Target::Hot : Target::Hcl};
        else if (const auto own = run.design().importedFrom();
                 own && (options.markdown || !options.revision.isEmpty()))
            m_targets = {*own};
    }

    /// Those to compare, where the empty name stands for the defaults.
    QStringList chooseEnvironments()
    {
        if (!m_options.environment.isEmpty())
            return {m_options.environment};
        const QStringList earlier = environmentNamesOf(m_run.earlierInput().design);
        const QStringList later = environmentNamesOf(m_run.design());
        QStringList names = needsValues(m_run.design()) ? QStringList() : QStringList(QString());
        for (const QString &name : later) {
            if (earlier.isEmpty() || earlier.contains(name)) {
                names << name;
            } else {
                m_caveats
                    << Tr::tr("The environment %1 is new, so there is nothing to compare it with.")
                           .arg(name);
                sayLastCaveat();
            }
        }
        for (const QString &name : earlier) {
            if (later.contains(name))
                continue;
            addBlindSpot(
                Tr::tr("The environment %1 was removed, so it cannot be compared.").arg(name));
            sayLastCaveat();
        }
        return names;
    }

    /// The import upgrades retired types in both designs, which hides a change from the retired
    /// type to its successor.
    void noteRetiredTypes()
    {
        const auto retiredIn = [](const Import &input) {
            QStringList summaries;
            for (const Diagnostic &each : input.report) {
                if (each.code == "retired-type")
                    summaries << each.summary;
            }
            return summaries;
        };
        const QStringList kept = retiredIn(m_run.input());
        for (const QString &summary : retiredIn(m_run.earlierInput())) {
            if (kept.contains(summary))
                continue;
            addBlindSpot(Tr::tr("Hearth upgraded a retired part of the old files to compare them, "
                                "so a replacement may be missed: %1.")
                             .arg(summary));
            sayLastCaveat();
        }
    }

    void noteUnreadValues()
    {
        const QMap<QString, QString> &earlier = m_run.earlierInput().unreadValues;
        const QMap<QString, QString> &later = m_run.input().unreadValues;
        QStringList names = m_options.environment.isEmpty() ? earlier.keys() + later.keys()
                                                            : QStringList{m_options.environment};
        names.removeDuplicates();
        for (const QString &name : std::as_const(names)) {
            if (earlier.value(name) == later.value(name))
                continue;
            addBlindSpot(Tr::tr("The file of the environment %1 changes a secret or a setting for "
                                "nested templates, which is not compared. To compare it, pass the "
                                "new file with -e and the old one with --old-environment.")
                             .arg(name));
            sayLastCaveat();
        }
    }

    /// Throws a Diagnostic if the values do not fit.
    void compare(const QString &environment)
    {
        const Design before = m_run.earlierIn(environment).orThrow();
        Design after = m_run.designIn(environment).orThrow();
        if (m_options.withMoves)
            after = withMoves(before, after);
        for (const Diagnostic &each : review(after, m_targets, ElementId()).diagnostics) {
            if (each.severity == Severity::Error)
                m_found.append(each);
        }
        for (const Target target : std::as_const(m_targets))
            compareUnder(target, before, after, environment);
    }

    ExitStatus finish()
    {
        m_caveats.removeDuplicates();
        m_run.setField("changes", m_changes);
        m_run.setField("moves", m_moves);
        m_run.setField("caveats", QJsonArray::fromStringList(m_caveats));
        Diagnostics reported = m_run.report(tidied(m_found));
        for (Diagnostic &each : reported)
            each.file = each.file.isEmpty() ? m_options.input : each.file;
        if (const QString errors = markdownOf(reported); m_options.markdown && !errors.isEmpty())
            m_run.say(errors);
        return m_run.finish(count(reported, Severity::Error) > 0 ? ExitStatus::Failed
                                                                 : ExitStatus::Fine);
    }

private:
    void sayLastCaveat()
    {
        m_run.say(m_options.markdown ? "> " + inertInMarkdown(m_caveats.last()) + '\n'
                                     : m_caveats.last());
    }

    void compareUnder(Target target, const Design &before, Design after, const QString &environment)
    {
        // A source is named after its file or folder, which says nothing of the deployment.
        if (m_run.isImported() && (after.source == Target::Hot || target == Target::Hot))
            after.name = before.name;
        const SecretKnowledge same = SecretKnowledge::allSameIn(after);
        const Forecast forecast
            = predict(before, after, target, m_options.sameSecrets ? same : SecretKnowledge());
        if (m_options.markdown)
            m_run.say(markdownOf(forecast, headingFor(target, environment)));
        else
            describeForecast(forecast, environment,
                             !m_options.revision.isEmpty() && m_run.isImported(), m_run);
        m_caveats += forecast.caveats;
        // Parts that a conversion leaves out count as a risk only if the user asked for that tool.
        const bool counts = m_targets.size() == 1 || after.importedFrom() != otherThan(target);
        for (const QString &spot : forecast.blindSpots) {
            const QString sentence
                = environment.isEmpty() ? spot : Tr::tr("In %1: %2").arg(environment, spot);
            if (counts)
                addBlindSpot(sentence);
            else
                m_caveats << sentence;
        }
        for (const Move &move : forecast.moves) {
            if (const QJsonObject json{{"from", move.from}, {"to", move.to}};
                !m_moves.contains(json))
                m_moves.append(json);
        }
        for (const Prediction &each : forecast.predictions) {
            m_changes.append(toJson(each, target, environment));
            if (!m_options.failOn.isEmpty() && isAsGraveAs(each, m_options.failOn))
                m_found.append(graveChange(each, headingFor(target, environment)));
        }
        if (target == Target::Hcl
            && predict(before, withMoves(before, after), target, same).moves.size()
                > forecast.moves.size()) {
            m_found.append({.severity = Severity::Warning,
                            .code = "move-not-recorded",
                            .summary = Tr::tr("Some resources were renamed without a moved block, "
                                              "so OpenTofu would replace them"),
                            .remedy = Tr::tr("Export with --since OLD to write the moved blocks. "
                                             "Pass --with-moves here to see the result.")});
        }
    }

    Diagnostic graveChange(const Prediction &change, const QString &heading) const
    {
        const ElementId object = change.object ? change.object : change.formerObject;
        Diagnostic error{
            .code = "grave-change",
            .subject = {drawnId(ObjectAddress::fromId(object).last())},
            .summary
            = Tr::tr("%1 %2 under %3: %4").arg(change.noun, change.name, heading, change.verdict()),
            .remedy = change.explanation().join(' ')};
        if (change.object || !m_run.design().findName(error.subject.element).isEmpty())
            return error;
        error = m_run.earlierInput().bindings.located(error);
        if (error.file.isEmpty())
            error.file = m_options.earlier;
        return error;
    }

    void addBlindSpot(const QString &sentence)
    {
        m_caveats << sentence;
        if (!m_options.failOn.isEmpty()) {
            m_found.append(
                {.code = "not-compared",
                 .summary = sentence.chopped(1),
                 .remedy = Tr::tr("Hearth cannot rule out a loss there. Give any missing parameter "
                                  "values, or read the plan of Heat or OpenTofu.")});
        }
    }

    Invocation &m_run;
    const Options &m_options;
    QList<Target> m_targets = {Target::Hot, Target::Hcl};
    Diagnostics m_found;
    QJsonArray m_changes;
    QJsonArray m_moves;
    QStringList m_caveats;
};

} // namespace

ExitStatus runChanges(const Options &options)
{
    Invocation run(options);
    if (!run.load() || !run.loadEarlier())
        return run.finish(ExitStatus::BadInput);
    ChangeReport report(run, options);
    const Result<ExitStatus> status = attempt([&] {
        report.noteRetiredTypes();
        report.noteUnreadValues();
        for (const QString &environment : report.chooseEnvironments())
            report.compare(environment);
        return report.finish();
    });
    if (status)
        return *status;
    run.reportIn(options.input, status.error());
    return run.finish(ExitStatus::BadInput);
}

} // namespace hearth::cli
