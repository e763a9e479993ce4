#pragma once

#include "core/analysis/cloudprofile.h"
#include "deploy/engine.h"
#include "deploy/stack.h"
#include "importers/import.h"

#include <QThreadPool>

namespace hearth {

/// Does the blocking work of `deploy/` on a thread of its own, one task at a time.
class Deployer : public QObject
{
    Q_OBJECT

public:
    enum class Task { Deploy, Destroy, Repair, Watch };

    explicit Deployer(QObject *parent = nullptr)
        : QObject(parent)
    {
    }
    ~Deployer() override;

    bool isBusy() const { return m_monitor != nullptr; }

    /// Ends in planned(), except for Watch, or else in failed().
    void start(Task task, const deploy::Order &order);
    /// The answers to planned().
    void apply();
    void dismiss();
    void cancel();
    void fetch(const deploy::Cloud &cloud);
    void importStack(const deploy::Cloud &cloud, const deploy::Stack &stack);

Q_SIGNALS:
    void busyChanged();
    void progressed(const hearth::deploy::Event &event);
    void planned(const hearth::deploy::Plan &plan);
    void finished(const hearth::deploy::Report &report);
    void fetched(const hearth::CloudProfile &profile, const QList<hearth::deploy::Stack> &stacks);
    void imported(const hearth::Import &import);
    void failed(const hearth::Diagnostic &error);

private:
    void begin();
    /// Runs `work`, which may throw a Diagnostic, off this thread, and then `then` on it.
    template<typename Work, typename Then>
    void run(Work work, Then then);
    void conclude(const deploy::Report &report);

    std::unique_ptr<deploy::Monitor> m_monitor;
    std::shared_ptr<deploy::Engine> m_engine; // The worker's, while work runs.
    QThreadPool m_worker;
};

} // namespace hearth
