#pragma once

#include "core/deployment/export.h"
#include "deploy/plan.h"
#include "deploy/record.h"
#include "deploy/session.h"

namespace hearth::deploy {

enum class Tool { Heat, Tofu, Terraform };

/// The words for Tool's values on the command line, in order.
const QStringList &toolNames();
Target targetOf(Tool tool);

/// One deployment: what it is made of, and where it goes.
struct Order {
    Cloud cloud;
    Tool tool = Tool::Heat;
    QString name;
    Export files;
    QString stateFolder = {}; ///< Empty for the usual one.
    QMap<QString, Secret> secrets = {}; ///< The values of secret parameters, by name.
    std::optional<Design> design = {}; ///< What the files are made from.

    QString folder() const;
    Record record() const { return {folder(), targetOf(tool)}; }
};

/// Where the record, and OpenTofu's files and state, are kept, unless another folder is chosen.
QString usualStateFolder(const Cloud &cloud, const QString &name);

/// Takes an order through one tool. Calls block, and must not overlap. Only apply() changes the
/// cloud.
class Engine
{
public:
    /// Logs in. The monitor must outlive the engine.
    static Result<std::shared_ptr<Engine>> open(const Order &order, Monitor &monitor);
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

protected:
    Engine(const Order &order, Monitor &monitor)
        : m_order(order)
        , m_session(order.cloud, monitor)
    {
    }

    virtual Plan doPlan() = 0;
    virtual Plan doPlanDestroy() = 0;
    virtual Plan doPlanRepair() = 0;
    virtual Report doApply() = 0;
    virtual Report doWatch() = 0;

    const Order &order() const { return m_order; }
    Session &session() { return m_session; }
    Monitor &monitor() const { return m_session.monitor(); }

    Plan emptyPlan(Plan::Purpose purpose) const;
    Step step(Step::Action action, const QString &resource) const;
    void report(Event::State state, const QString &resource, const QString &text) const;
    /// The tool's reason in plain words, on the resource's element.
    Diagnostic failure(const QString &resource, const QString &reason) const;
    /// An output as text: strings as they are, all else as JSON.
    static QString textOf(const QJsonValue &value);

private:
    Result<Plan> planWith(Plan (Engine::*make)());

    void beginRecord();
    QString scrubbed(const QString &text) const;

    Order m_order;
    Session m_session;
    Plan (Engine::*m_planned)() = nullptr; // What made the plan that is still to be carried out.
};

} // namespace hearth::deploy
