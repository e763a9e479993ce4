#include "cli/deploy/addresses.h"
#include "cli/deploy/prompts.h"
#include "core/deployment/arguments.h"
#include "core/model/modules.h"
#include "core/system/system.h"
#include "core/text/escape.h"
#include "core/text/tr.h"
#include "deploy/profiles.h"
#include "deploy/ssh.h"
#include "exporters/review.h"
#include "importers/audit.h"

#include <QTextStream>

namespace hearth::cli {
namespace {

using namespace deploy;

/// While it lives, Ctrl+C cancels in good order instead of ending the program.
class InterruptGuard
{
public:
    explicit InterruptGuard(Monitor &monitor)
    {
        s_monitor = &monitor;
        os::handleInterrupts([](int) { s_monitor->cancel(); });
    }
    ~InterruptGuard() { os::handleInterrupts(nullptr); }
    Q_DISABLE_COPY_MOVE(InterruptGuard)

private:
    static inline Monitor *s_monitor = nullptr;
};

void tellUser(const QString &text)
{
    QTextStream(stderr) << inertInTerminal(text) << '\n';
}

Plan makePlan(Engine &engine, Monitor &monitor, bool destroying)
{
    const InterruptGuard guard(monitor);
    const Result<Plan> plan = destroying ? engine.planDestroy() : engine.plan();
    return plan.orThrow();
}

bool isConfirmed(const Plan &plan, const Options &options)
{
    for (const Step &step : plan.steps) {
        if (!step.losesSomething())
            tellUser("  " + step.describe());
    }
    tellUser(plan.opinions());
    if (options.yes) {
        tellUser(plan.question() + " Yes.");
        return true;
    }
    return canAsk(options) && askYesOrNo(plan.question());
}

/// Asked before the plan, since planning runs providers too.
bool isTrusted(Invocation &run, const Options &options, const Order &order)
{
    Diagnostics parts
        = order.tool == Tool::Heat ? Diagnostics() : audit::partsNeedingTrust(order.files);
    const bool refuses = !options.trust && !canAsk(options);
    for (Diagnostic &part : parts) {
        part.severity = refuses ? Severity::Error : Severity::Warning;
        if (refuses)
            part.remedy = Tr::tr("If you trust its author, pass --trust.");
    }
    run.report(parts);
    return parts.isEmpty() || options.trust || (!refuses && askYesOrNo(Tr::tr("Trust it?")));
}

void showReport(Invocation &run, const Report &report)
{
    QJsonObject outputs;
    for (const auto &[name, value] : report.outputs) {
        run.say(name + " = " + value);
        outputs.insert(name, value);
    }
    run.setField("outputs", outputs);
    for (const auto &[server, command] : sshCommands(run.design(), report))
        tellUser(server + ": " + command);
}

void carryOut(Invocation &run, const Options &options, const Order &order, bool destroying)
{
    Monitor monitor([](const Event &event) { tellUser(event.line()); });
    const std::shared_ptr<Engine> engine = Engine::open(order, monitor).orThrow();
    const Plan plan = makePlan(*engine, monitor, destroying);
    if (plan.needless) {
        tellUser(Tr::tr("There is nothing to do."));
        if (!destroying)
            showReport(run, engine->watch().orThrow());
        return;
    }
    if (!isConfirmed(plan, options)) {
        throw Diagnostic{.code = "not-confirmed",
                         .summary
                         = Tr::tr("Not confirmed: %1 Nothing was changed").arg(plan.question()),
                         .remedy = Tr::tr("Answer yes in a terminal, or pass --yes.")};
    }
    const InterruptGuard guard(monitor);
    const Report report = engine->apply().orThrow();
    tellUser(destroying ? Tr::tr("Destroyed.") : Tr::tr("Deployed."));
    showReport(run, report);
}

/// Only deploying asks for the values that are missing.
Result<Order> orderFor(const Design &given, const Options &options, bool deploying)
{
    return attempt([&] {
        const Design design = deploying ? completeParameters(given, options).orThrow() : given;
        const auto tool = Tool(toolNames().indexOf(options.tool));
        const auto secrets = collectSecrets(design, options, targetOf(tool), deploying).orThrow();

        Design named = inEnvironment(design, {});
        named.name
            = options.name.isEmpty() ? deploymentNameOf(named, options.environment) : options.name;
        Order order{
            chooseCloud(options).orThrow(), tool, named.name, {}, options.stateFolder, secrets};
        order.design = order.record().withMoves(named);
        order.files = review(*order.design, {targetOf(tool)}).exports[targetOf(tool)];
        return order;
    });
}

ExitStatus runOnCloud(const Options &options, bool destroying)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);
    const Result<Order> placed = orderFor(run.design(), options, !destroying);
    if (!placed) {
        run.reportIn(options.input, placed.error());
        return run.finish(ExitStatus::BadInput);
    }

    const Order &order = *placed;
    // A design with errors can still be destroyed.
    if (!destroying) {
        const std::optional<CloudProfile> profile = storedProfile(order.cloud.name);
        const Diagnostics found
            = run.report(order.files.diagnostics + audit::outsideFiles(order.files)
                         + (profile ? checkAgainst(*order.design, *profile) : Diagnostics()));
        if (count(found, Severity::Error) > 0 || !isTrusted(run, options, order))
            return run.finish(ExitStatus::Failed);
    }

    const Result<> done = attempt([&] {
        carryOut(run, options, order, destroying);
        return std::monostate();
    });
    if (!done && done.error().subject.element)
        run.report({done.error()});
    else if (!done)
        run.reportIn(options.input, done.error());
    return run.finish(done ? ExitStatus::Fine : ExitStatus::Failed);
}

} // namespace

Result<GivenAddresses> deployedAddresses(const Design &design, const Options &options)
{
    return attempt([&] {
        Monitor monitor;
        const InterruptGuard guard(monitor);
        const Order order = orderFor(design, options, false).orThrow();
        return Engine::open(order, monitor).orThrow()->watch().orThrow().addresses;
    });
}

ExitStatus runDeploy(const Options &options)
{
    return runOnCloud(options, false);
}

ExitStatus runDestroy(const Options &options)
{
    return runOnCloud(options, true);
}

} // namespace hearth::cli
