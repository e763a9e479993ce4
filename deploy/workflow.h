#pragma once

#include "deploy/live/drift.h"
#include "deploy/monitor.h"
#include "deploy/plan.h"
#include "deploy/request.h"

namespace hearth::deploy {

enum class Task {
    Deploy,
    Destroy,
    Repair, ///< Brings the cloud back to what was last deployed.
    Watch, ///< Reads a deployment, and follows any work in progress.
    TakeOver, ///< Moves the Heat stack of that name to OpenTofu.
};

/// The person for whom a task is done. The calls come on the working thread, in this order.
class User
{
public:
    User() = default;
    virtual ~User() = default;
    Q_DISABLE_COPY_MOVE(User)

    /// Asks for the value of a hidden parameter, which Heat does not give back. Empty if there is
    /// none.
    virtual Secret tells(const Parameter &hidden) = 0;
    /// Shows the design's errors and warnings. With an error the task ends, whatever the answer.
    virtual bool goesOnAfter(const Diagnostics &findings) = 0;
    /// Asks whether to trust code that would run on this computer, and the place where the state
    /// would be stored. Planning already does both, so this is asked first.
    virtual bool trusts(const Diagnostics &parts) = 0;
    /// Shows a plan that is not to be carried out.
    virtual void sees(const Plan &plan) = 0;
    /// Shows a plan, and asks. If it has obstacles, agreeing means to go on despite them.
    virtual bool confirms(const Plan &plan) = 0;
};

struct Outcome {
    enum class End {
        Stopped, ///< Before anything was run.
        Reviewed,
        Needless,
        Declined,
        Done,
    };

    End end;
    Report report = {};
};

/// Checks, asks, plans, has the plan reviewed and carries it out. It blocks.
Result<Outcome> perform(Task task, const DeployRequest &request, User &user, Monitor &monitor);

/// Compares the design with what the cloud has under the deployment's name. A parameter without a
/// value takes the one that was deployed. It changes nothing, and blocks.
Result<Drift> findDrift(DeployRequest request, Monitor &monitor);

} // namespace hearth::deploy
