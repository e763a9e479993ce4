#include "cli/invocation.h"
#include "core/model/expectations.h"
#include "core/reach/ends.h"
#include "core/text/tr.h"

#ifdef HEARTH_DEPLOY
#include "cli/deploy/fromcloud.h"
#endif

namespace hearth::cli {
namespace {

using namespace reach;

ExitStatus listExposure(const Tracer &tracer, Invocation &run)
{
    QJsonArray hosts;
    for (const Exposure &exposure : exposureOf(tracer)) {
        run.say(exposure.host->name + ": " + exposure.ports());
        QJsonArray ways;
        for (const Trace &way : exposure.ways) {
            ways.append(QJsonObject{{"traffic", way.traffic.toString()},
                                    {"verdict", toString(way.verdict())},
                                    {"partly", std::ranges::any_of(way.hops, &Hop::partly)}});
        }
        hosts.append(QJsonObject{{"resource", exposure.host->name}, {"ways", ways}});
    }
    if (hosts.isEmpty())
        run.say(Tr::tr("Nothing can be reached from the internet."));
    run.setField("exposure", hosts);
    return run.finish(ExitStatus::Fine);
}

void describeTrace(const Trace &trace, Invocation &run)
{
    run.say(trace.headline());
    QJsonArray path;
    for (const Hop &hop : trace.hops) {
        if (hop.text.isEmpty())
            continue;
        run.say(QString("  %1 %2").arg(toString(hop.verdict()).leftJustified(8), hop.text));
        path.append(
            QJsonObject{{"resource", hop.object ? QJsonValue(hop.object->name) : QJsonValue()},
                        {"verdict", toString(hop.verdict())},
                        {"text", hop.text}});
    }
    const Hop &decisive = trace.decisive();
    run.setField("reach",
                 QJsonObject{{"verdict", toString(trace.verdict())},
                             {"obstacle", toString(decisive.obstacle)},
                             {"traffic", trace.traffic.toString()},
                             {"path", path}});
    if (trace.verdict() == Verdict::Open)
        return;
    const bool blocked = trace.verdict() == Verdict::Blocked;
    run.report({{.severity = blocked ? Severity::Error : Severity::Warning,
                 .code = blocked ? "path-blocked" : "path-unknown",
                 .subject = {decisive.object->drawn()},
                 .summary = decisive.text,
                 .remedy = decisive.remedy}});
}

} // namespace

ExitStatus runReach(const Options &options)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);
    // A part of the source that cannot be read may be what lets the traffic through.
    if (count(run.report({}), Severity::Error) > 0)
        return run.finish(ExitStatus::Failed);

    CloudGroups existing;
#ifdef HEARTH_DEPLOY
    if (!options.cloud.isEmpty()) {
        const Result<CloudProfile> profile = profileFor(options);
        if (!profile) {
            run.reportIn(options.input, profile.error());
            return run.finish(ExitStatus::Failed);
        }
        existing = profile->groups;
        run.say(Tr::tr("The rules of existing security groups were read from the cloud %1 on %2.")
                    .arg(profile->cloud, profile->fetched.date().toString(Qt::ISODate)));
    }
#endif
    const Deployment deployment(run.design(), run.design().importedFrom().value_or(Target::Hcl));
    const Tracer tracer(deployment, existing);
    if (options.to.isEmpty() && options.from == internet)
        return listExposure(tracer, run);

    const Result<std::optional<Trace>> trace = attempt([&] {
        const End from = endNamed(deployment, options.from).orThrow();
        const End to = options.to.isEmpty() ? End() : endNamed(deployment, options.to).orThrow();
        return examine(tracer, from, to,
                       options.port.isEmpty()
                           ? std::nullopt
                           : std::optional(Traffic::parse(options.port).orThrow()),
                       Pairs::All);
    });
    if (!trace || !*trace) {
        run.reportIn(options.input,
                     !trace
                         ? trace.error()
                         : Diagnostic{.code = "invalid-value",
                                      .summary = Tr::tr("FROM and TO must be two different hosts"),
                                      .remedy = Tr::tr("Give another host as TO.")});
        return run.finish(ExitStatus::BadInput);
    }
    describeTrace(**trace, run);
    const Verdict worstAllowed = options.strict ? Verdict::Open : Verdict::Unknown;
    return run.finish(trace->value().verdict() > worstAllowed ? ExitStatus::Failed
                                                              : ExitStatus::Fine);
}

} // namespace hearth::cli
