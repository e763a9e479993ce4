#include "gui/deploy/deployer.h"

#include "deploy/cloud/profiles.h"
#include "deploy/live/reading.h"
#include "deploy/takeover/adoptingexport.h"
#include <future>

namespace hearth {

namespace {

/// Carries the workflow's questions to the thread of a context, and waits for the answers.
class UserOnOtherThread : public deploy::User
{
public:
    UserOnOtherThread(deploy::User &user, QObject &context, const deploy::Monitor &monitor)
        : m_user(user)
        , m_context(context)
        , m_monitor(monitor)
    {
    }

private:
    deploy::Secret tells(const Parameter &hidden) override
    {
        const auto typed = std::make_shared<deploy::Secret>();
        const bool told = ask([typed, hidden](User &user) {
            *typed = user.tells(hidden);
            return true;
        });
        return told ? *typed : deploy::Secret();
    }
    bool goesOnAfter(const Diagnostics &findings) override
    {
        return ask([findings](User &user) { return user.goesOnAfter(findings); });
    }
    bool trusts(const Diagnostics &parts) override
    {
        return ask([parts](User &user) { return user.trusts(parts); });
    }
    void sees(const deploy::Plan &plan) override
    {
        QMetaObject::invokeMethod(&m_context, [user = &m_user, plan] { user->sees(plan); });
    }
    bool confirms(const deploy::Plan &plan) override
    {
        return ask([plan](User &user) { return user.confirms(plan); });
    }

    /// A blocking connection would never return once the context waits for this thread to end.
    bool ask(const std::function<bool(User &)> &question)
    {
        const auto promise = std::make_shared<std::promise<bool>>();
        std::future<bool> answer = promise->get_future();
        QMetaObject::invokeMethod(&m_context, [promise, question, user = &m_user] {
            promise->set_value(question(*user));
        });
        while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (m_monitor.isLeft())
                return false;
        }
        return answer.get();
    }

    deploy::User &m_user;
    QObject &m_context;
    const deploy::Monitor &m_monitor;
};

} // namespace

Deployer::~Deployer()
{
    if (m_monitor)
        m_monitor->leave();
    m_worker.waitForDone();
}

template<typename Work, typename Then>
void Deployer::run(Work work, Then then)
{
    m_monitor = std::make_unique<deploy::Monitor>([this](const deploy::Event &event) {
        QMetaObject::invokeMethod(this, [this, event] { Q_EMIT progressed(event); });
    });
    Q_EMIT busyChanged();
    m_worker.start([this, work, then] {
        QMetaObject::invokeMethod(this, [this, then, result = attempt(work)] {
            m_monitor.reset();
            Q_EMIT busyChanged();
            if (result)
                then(*result);
            else
                Q_EMIT failed(result.error());
        });
    });
}

void Deployer::start(deploy::Task task, const deploy::DeployRequest &request, deploy::User &user)
{
    const auto work = [this, task, request, &user] {
        UserOnOtherThread relay(user, *this, *m_monitor);
        return deploy::perform(task, request, relay, *m_monitor).orThrow();
    };
    run(work, [this](const deploy::Outcome &outcome) { Q_EMIT finished(outcome); });
}

void Deployer::cancel()
{
    if (m_monitor)
        m_monitor->cancel();
}

void Deployer::importStack(const deploy::Cloud &cloud, const deploy::Stack &stack)
{
    const auto work = [this, cloud, stack] {
        deploy::Session session(cloud, *m_monitor);
        const deploy::StackSource source = deploy::sourceOf(session, stack);
        Import import = importSource(source.root, {source.environment}, source.files).orThrow();
        import.design.name = stack.name;
        return import;
    };
    run(work, [this](const Import &import) { Q_EMIT imported(import); });
}

void Deployer::readObjects(const deploy::Cloud &cloud, const QString &stack)
{
    const auto work = [this, cloud, stack] {
        deploy::LiveDesign read = deploy::readCloud(cloud, stack, *m_monitor).orThrow();
        read.design = arranged(read.design);
        return read;
    };
    run(work, [this](const deploy::LiveDesign &read) { Q_EMIT objectsRead(read); });
}

void Deployer::findDrift(const deploy::DeployRequest &request)
{
    run([this, request] { return deploy::findDrift(request, *m_monitor).orThrow(); },
        [this](const deploy::Drift &drift) { Q_EMIT driftFound(drift); });
}

void Deployer::exportForAdoption(const deploy::Cloud &cloud, const Design &design)
{
    run([this, cloud,
         design] { return deploy::exportForAdoption(design, cloud, *m_monitor).orThrow(); },
        [this](const Export &files) { Q_EMIT exported(files); });
}

void Deployer::fetch(const deploy::Cloud &cloud)
{
    const auto work = [this, cloud] {
        deploy::Session session(cloud, *m_monitor);
        const bool hasHeat = session.services().contains("orchestration");
        return std::pair(deploy::fetchProfile(session),
                         hasHeat ? deploy::listStacks(session) : QList<deploy::Stack>());
    };
    run(work, [this](const auto &found) { Q_EMIT fetched(found.first, found.second); });
}

} // namespace hearth
