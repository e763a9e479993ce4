#pragma once

#include "deploy/live/drift.h"
#include "deploy/reporter.h"
#include "deploy/safeguards.h"

namespace hearth::deploy {

/// Takes a request through one tool. Calls block, and must not overlap. Only apply() changes the
/// cloud.
class Engine
{
public:
    /// Logs in. The monitor must outlive the engine.
    static Result<std::shared_ptr<Engine>> open(const PreparedRequest &request, Monitor &monitor);
    virtual ~Engine() = default;
    Q_DISABLE_COPY_MOVE(Engine)

    /// What deploying would do. Under a name that exists, that is an update.
    Result<Plan> plan();
    Result<Plan> planDestroy() { return planWith(&Engine::doPlanDestroy); }
    /// What it would take to bring the cloud back to what was last deployed.
    Result<Plan> planRepair() { return planWith(&Engine::doPlanRepair); }
    /// Carries out the latest plan, once.
    Result<Report> apply();
    /// Reads an existing deployment, and first follows any work in progress to its end.
    Result<Report> watch();
    /// Compares the request's design with the cloud itself.
    Result<Drift> drift();
    /// The form in which the deployment has its routes now, if it has any. Throws, as a Session
    /// does.
    virtual std::optional<RouteForm> routeForm() { return {}; }

protected:
    Engine(const PreparedRequest &request, Monitor &monitor)
        : m_request(request)
        , m_session(request.cloud, monitor)
    {
    }

    virtual Plan doPlan() = 0;
    virtual Plan doPlanDestroy() = 0;
    virtual Plan doPlanRepair() = 0;
    virtual Report doApply() = 0;
    virtual Report doWatch() = 0;
    virtual HeldIds heldIds() = 0;

    const PreparedRequest &request() const { return m_request; }
    Session &session() { return m_session; }
    Monitor &monitor() const { return m_session.monitor(); }
    const Reporter &reporter() const { return m_reporter; }
    Safeguards safeguards() const;
    Plan emptyPlan(Plan::Purpose purpose) const;

private:
    Result<Plan> planWith(Plan (Engine::*make)());
    Plan planWithNamesChecked();
    void enforceSafeguards(const Plan &plan) const;
    void beginRecord();

    PreparedRequest m_request;
    Session m_session;
    Reporter m_reporter{m_request, m_session};
    Plan (Engine::*m_planned)() = nullptr; // What made the plan that is still to be carried out.
    bool m_creates = false;
};

} // namespace hearth::deploy
