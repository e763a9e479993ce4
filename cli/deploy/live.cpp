#include "cli/deploy/fromcloud.h"
#include "cli/deploy/progress.h"
#include "cli/deploy/prompts.h"
#include "cli/deploy/request.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "deploy/live/reading.h"
#include "deploy/takeover/adoptingexport.h"

namespace hearth::cli {

using namespace deploy;

bool loadFromCloud(Invocation &run, const Options &options)
{
    const Result<LiveDesign> read = attempt([&] {
        const Cloud cloud = chooseCloud(options).orThrow();
        Monitor monitor(tellEvent);
        const InterruptGuard guard(monitor);
        return readCloud(cloud, options.stack, monitor).orThrow();
    });
    if (read)
        run.setDesign(read->design);
    for (const Diagnostic &diagnostic : read ? read->warnings : Diagnostics{read.error()})
        run.reportIn(options.cloud + options.openrc, diagnostic);
    return bool(read);
}

Result<Export> adoptingCodeOf(const Design &design, const Options &options)
{
    const Result<Cloud> cloud = chooseCloud(options);
    Monitor monitor(tellEvent);
    const InterruptGuard guard(monitor);
    return cloud ? exportForAdoption(design, *cloud, monitor) : cloud.error();
}

ExitStatus runDrift(const Options &options)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);
    const Result<DeployRequest> request = requestFor(run, options, Task::Watch);
    if (!request) {
        run.reportIn(options.input, request.error());
        return run.finish(ExitStatus::BadInput);
    }
    Monitor monitor(tellEvent);
    const InterruptGuard guard(monitor);
    const Result<Drift> drift = findDrift(*request, monitor);
    run.report(drift ? drift->warnings : Diagnostics{drift.error()});
    if (!drift)
        return run.finish(ExitStatus::Failed);

    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : text; };
    QJsonArray differences;
    for (const Difference &each : drift->differences) {
        run.say(each.typeName().leftJustified(9) + each.description());
        differences << QJsonObject{
            {"type", each.typeName()},
            {"kind", each.kind.toString()},
            {"name", orNull(each.name)},
            {"resource", orNull(each.element ? run.design().nameInInput(each.element) : QString())},
            {"id", orNull(each.cloudId)},
            {"property", orNull(each.property.toString())},
            {"design", orNull(each.wanted)},
            {"cloud", orNull(each.found)}};
    }
    run.setField("drift", differences);
    run.setField("compared", drift->compared);
    run.say(Tr::tr("Compared %1: %2.")
                .arg(counted(drift->compared, Tr::tr("object")),
                     differences.isEmpty() ? Tr::tr("no drift")
                                           : counted(differences.size(), Tr::tr("difference"))));
    return run.finish(differences.isEmpty() ? ExitStatus::Fine : ExitStatus::Failed);
}

} // namespace hearth::cli
