#include "core/analysis/order.h"
#include "cli/invocation.h"
#include "core/deployment/deployment.h"
#include "core/model/addresses.h"
#include "core/text/tr.h"
#include "exporters/review.h"

namespace hearth::cli {
namespace {

QJsonObject describe(const Lowered &lowered, const ElementId &id, const Invocation &run)
{
    const Design &design = lowered.design;
    run.say("  " + addressOf(design, id));

    QJsonArray reasons;
    for (const Dependency &dependency : lowered.dependencies.of(id)) {
        if (design.resources.at(dependency.on).isExisting())
            continue;
        const QString address = addressOf(design, dependency.on);
        run.say(Tr::tr("      after %1: %2").arg(address, dependency.reason));
        reasons.append(QJsonObject{{"address", address}, {"reason", dependency.reason}});
    }
    return {{"resource", run.design().findName(lowered.origin(id))},
            {"address", addressOf(design, id)},
            {"after", reasons}};
}

} // namespace

ExitStatus runOrder(const Options &options)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);

    const Target target
        = options.target.value_or(run.design().importedFrom().value_or(Target::Hcl));
    const Diagnostics found = run.reportChecks(review(run.design(), {target}).diagnostics);

    const Lowered lowered = Deployment(run.design(), target).lowered();
    QJsonArray waves;
    for (const QList<ElementId> &wave : creationOrder(lowered).waves) {
        run.say(Tr::tr("Wave %1").arg(waves.size() + 1));
        QJsonArray members;
        for (const ElementId &id : wave)
            members.append(describe(lowered, id, run));
        waves.append(members);
    }
    run.setField("waves", waves);
    return run.finish(count(found, Severity::Error) > 0 ? ExitStatus::Failed : ExitStatus::Fine);
}

} // namespace hearth::cli
