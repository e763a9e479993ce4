#pragma once

#include "core/analysis/cloudprofile.h"
#include "deploy/heat/stack.h"
#include "deploy/live/livedesign.h"
#include "deploy/workflow.h"
#include "importers/import.h"

#include <QThreadPool>

namespace hearth {

/// Does the blocking work of `deploy/` on a thread of its own, one task at a time.
class Deployer : public QObject
{
    Q_OBJECT

public:
    explicit Deployer(QObject *parent = nullptr)
        : QObject(parent)
    {
    }
    ~Deployer() override;

    bool isBusy() const { return m_monitor != nullptr; }

    /// Ends in finished() or failed(). The user is asked on this thread.
    void start(deploy::Task task, const deploy::DeployRequest &request, deploy::User &user);
    void cancel();
    void fetch(const deploy::Cloud &cloud);
    void importStack(const deploy::Cloud &cloud, const deploy::Stack &stack);
    /// Without a stack's name, it reads the whole project.
    void readObjects(const deploy::Cloud &cloud, const QString &stack);
    void findDrift(const deploy::DeployRequest &request);
    void exportForAdoption(const deploy::Cloud &cloud, const Design &design);

Q_SIGNALS:
    void busyChanged();
    void progressed(const hearth::deploy::Event &event);
    void finished(const hearth::deploy::Outcome &outcome);
    void fetched(const hearth::CloudProfile &profile, const QList<hearth::deploy::Stack> &stacks);
    void imported(const hearth::Import &import);
    void objectsRead(const hearth::deploy::LiveDesign &read);
    void driftFound(const hearth::deploy::Drift &drift);
    void exported(const hearth::Export &files);
    void failed(const hearth::Diagnostic &error);

private:
    /// Runs `work`, which may throw a Diagnostic, off this thread, and then `then` on it.
    template<typename Work, typename Then>
    void run(Work work, Then then);

    std::unique_ptr<deploy::Monitor> m_monitor;
    QThreadPool m_worker;
};

} // namespace hearth
