#include "gui/deploy/deployer.h"

#include "deploy/profiles.h"

namespace hearth {

Deployer::~Deployer()
{
    if (m_monitor)
        m_monitor->leave();
    m_worker.waitForDone();
}

template<typename Work, typename Then>
void Deployer::run(Work work, Then then)
{
    m_worker.start([this, work, then] {
        QMetaObject::invokeMethod(this, [this, then, result = attempt(work)] {
            if (result)
                return then(*result);
            dismiss();
            Q_EMIT failed(result.error());
        });
    });
}

void Deployer::begin()
{
    m_monitor = std::make_unique<deploy::Monitor>([this](const deploy::Event &event) {
        QMetaObject::invokeMethod(this, [this, event] { Q_EMIT progressed(event); });
    });
    Q_EMIT busyChanged();
}

void Deployer::start(Task task, const deploy::Order &order)
{
    begin();
    const auto open = [this, order]() -> deploy::Engine & {
        return *(m_engine = deploy::Engine::open(order, *m_monitor).orThrow());
    };
    if (task == Task::Watch)
        return run([open] { return open().watch().orThrow(); },
                   [this](const auto &report) { conclude(report); });

    const auto plan = task == Task::Deploy ? &deploy::Engine::plan
        : task == Task::Destroy            ? &deploy::Engine::planDestroy
                                           : &deploy::Engine::planRepair;
    run([open, plan] { return (open().*plan)().orThrow(); },
        [this](const auto &result) { Q_EMIT planned(result); });
}

void Deployer::apply()
{
    run([this] { return m_engine->apply().orThrow(); },
        [this](const auto &report) { conclude(report); });
}

void Deployer::conclude(const deploy::Report &report)
{
    dismiss();
    Q_EMIT finished(report);
}

void Deployer::dismiss()
{
    m_engine.reset();
    m_monitor.reset();
    Q_EMIT busyChanged();
}

void Deployer::cancel()
{
    if (m_monitor)
        m_monitor->cancel();
}

void Deployer::importStack(const deploy::Cloud &cloud, const deploy::Stack &stack)
{
    begin();
    const auto work = [this, cloud, stack] {
        deploy::Session session(cloud, *m_monitor);
        const deploy::StackSource source = deploy::sourceOf(session, stack);
        Import import = importSource(source.root, {source.environment}, source.files).orThrow();
        import.design.name = stack.name;
        return import;
    };
    run(work, [this](const Import &import) {
        dismiss();
        Q_EMIT imported(import);
    });
}

void Deployer::fetch(const deploy::Cloud &cloud)
{
    begin();
    const auto work = [this, cloud] {
        deploy::Session session(cloud, *m_monitor);
        const bool hasHeat = session.services().contains("orchestration");
        return std::pair(deploy::fetchProfile(session),
                         hasHeat ? deploy::listStacks(session) : QList<deploy::Stack>());
    };
    run(work, [this](const auto &found) {
        dismiss();
        Q_EMIT fetched(found.first, found.second);
    });
}

} // namespace hearth
