#include "cli/deploy/fromcloud.h"
#include "cli/deploy/planoutput.h"
#include "cli/deploy/progress.h"
#include "cli/deploy/prompts.h"
#include "cli/deploy/request.h"
#include "core/text/tr.h"
#include "deploy/cloud/profiles.h"
#include "deploy/ssh.h"
#include "deploy/workflow.h"

namespace hearth::cli {
namespace {

using namespace deploy;

/// The person at the terminal, or the options that answer for them.
class TerminalUser : public User
{
public:
    TerminalUser(Invocation &run, const Options &options, Monitor &monitor)
        : m_run(run)
        , m_options(options)
        , m_monitor(monitor)
        , m_guard(std::in_place, monitor)
    {
    }

    bool hasSeenErrors() const { return m_hasSeenErrors; }

private:
    Secret tells(const Parameter &hidden) override
    {
        m_guard.reset();
        const Secret typed = typedSecret(hidden, canAsk(m_options));
        m_guard.emplace(m_monitor);
        return typed;
    }

    bool goesOnAfter(const Diagnostics &findings) override { return show(findings); }

    bool trusts(const Diagnostics &parts) override
    {
        const bool refuses = !m_options.trust && !canAsk(m_options);
        Diagnostics shown = parts;
        for (Diagnostic &part : shown) {
            part.severity = refuses ? Severity::Error : Severity::Warning;
            if (refuses)
                part.remedy = Tr::tr("If you trust this, pass --trust.");
        }
        return show(shown) && (m_options.trust || ask(Tr::tr("Do you trust this?")));
    }

    void sees(const Plan &plan) override
    {
        m_run.setField("plan", jsonOf(plan));
        for (const QString &line : linesOf(plan))
            m_options.planOnly ? m_run.say(line) : tellUser(line);
        Diagnostics obstacles = plan.obstacles;
        for (Diagnostic &obstacle : obstacles) {
            if (m_options.force)
                obstacle.severity = Severity::Warning;
            else
                obstacle.remedy += ' ' + Tr::tr("To go ahead anyway, pass --force.");
        }
        if (!obstacles.isEmpty())
            show(obstacles);
    }

    bool confirms(const Plan &plan) override
    {
        sees(plan);
        if (m_hasSeenErrors)
            return false;
        if (m_options.yes)
            tellUser(plan.question() + " Yes.");
        if (m_options.yes || (canAsk(m_options) && ask(plan.question())))
            return true;
        throw Diagnostic{.code = "not-confirmed",
                         .summary
                         = Tr::tr("Not confirmed: %1 Nothing was changed").arg(plan.question()),
                         .remedy = Tr::tr("Answer yes in a terminal, or pass --yes.")};
    }

    /// Gives whether there is no error.
    bool show(const Diagnostics &diagnostics)
    {
        m_hasSeenErrors |= count(m_run.reportChecks(diagnostics), Severity::Error) > 0;
        return !m_hasSeenErrors;
    }

    /// At a prompt, Ctrl+C ends the program.
    bool ask(const QString &question)
    {
        m_guard.reset();
        const bool answer = askYesOrNo(question);
        m_guard.emplace(m_monitor);
        return answer;
    }

    Invocation &m_run;
    const Options &m_options;
    Monitor &m_monitor;
    std::optional<InterruptGuard> m_guard;
    bool m_hasSeenErrors = false;
};

void showReport(Invocation &run, const Report &report, Task task)
{
    QJsonObject outputs;
    for (const auto &[name, value] : report.outputs) {
        run.say(name + " = " + value);
        outputs.insert(name, value);
    }
    run.setField("outputs", outputs);
    if (task == Task::Destroy)
        return;
    for (const auto &[server, command] : sshCommands(run.design(), report))
        tellUser(server + ": " + command);
}

ExitStatus runOnCloud(const Options &options, Task task)
{
    Invocation run(options);
    if (!run.load())
        return run.finish(ExitStatus::BadInput);
    const Result<DeployRequest> request = requestFor(run, options, task);
    if (!request) {
        run.reportIn(options.input, request.error());
        return run.finish(ExitStatus::BadInput);
    }

    Monitor monitor(tellEvent);
    TerminalUser user(run, options, monitor);
    const Result<Outcome> outcome = perform(task, *request, user, monitor);
    if (!outcome && outcome.error().subject.element)
        run.report({outcome.error()});
    else if (!outcome)
        run.reportIn(options.input, outcome.error());
    if (!outcome || user.hasSeenErrors() || outcome->end == Outcome::End::Stopped)
        return run.finish(ExitStatus::Failed);

    if (outcome->end != Outcome::End::Reviewed) {
        tellUser(outcome->end == Outcome::End::Needless ? Tr::tr("There is nothing to do.")
                     : task == Task::Destroy            ? Tr::tr("Destroyed.")
                                                        : Tr::tr("Deployed."));
        showReport(run, outcome->report, task);
    }
    return run.finish(ExitStatus::Fine);
}

} // namespace

Result<GivenAddresses> deployedAddresses(Invocation &run, const Options &options)
{
    return attempt([&] {
        const DeployRequest request = requestFor(run, options, Task::Watch).orThrow();
        Monitor monitor;
        TerminalUser user(run, options, monitor);
        return perform(Task::Watch, request, user, monitor).orThrow().report.addresses;
    });
}

Result<CloudProfile> profileFor(const Options &options)
{
    if (const auto stored = options.refresh ? std::nullopt : storedProfile(options.cloud))
        return *stored;
    return attempt([&] {
        Monitor monitor;
        Session session(chooseCloud(options).orThrow(), monitor);
        const CloudProfile profile = fetchProfile(session);
        storeProfile(profile).orThrow();
        return profile;
    });
}

ExitStatus runDeploy(const Options &options)
{
    return runOnCloud(options, Task::Deploy);
}

ExitStatus runTakeover(const Options &options)
{
    Invocation run(options);
    if (!options.input.isEmpty() && !run.load())
        return run.finish(ExitStatus::BadInput);
    const Result<DeployRequest> request = requestFor(run, options, Task::TakeOver);
    if (!request) {
        run.report({request.error()});
        return run.finish(ExitStatus::BadInput);
    }

    Monitor monitor(tellEvent);
    TerminalUser user(run, options, monitor);
    const Result<Outcome> outcome = perform(Task::TakeOver, *request, user, monitor);
    const bool isMoved = outcome && outcome->end != Outcome::End::Stopped
        && outcome->end != Outcome::End::Declined;
    run.setField("folder", request->folder());
    run.setField("released", isMoved && outcome->end != Outcome::End::Reviewed);
    if (!outcome)
        run.report({outcome.error()});
    else if (!isMoved)
        run.say(Tr::tr("The stack was not taken over, and nothing was deleted."));
    else if (outcome->end == Outcome::End::Reviewed)
        run.say(Tr::tr("%1 now holds the code and the state, and the Heat stack still exists. Make "
                       "no changes through Heat or OpenTofu until you have run this again without "
                       "--keep-stack.")
                    .arg(request->folder()));
    else
        run.say(Tr::tr("The takeover is complete. %1 holds the code and the state, and the Heat "
                       "stack is gone.")
                    .arg(request->folder()));
    return run.finish(isMoved ? ExitStatus::Fine : ExitStatus::Failed);
}

ExitStatus runDestroy(const Options &options)
{
    return runOnCloud(options, Task::Destroy);
}

} // namespace hearth::cli
