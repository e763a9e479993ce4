#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace hearth {

/// Runs one piece of work at a time off the UI thread, and delivers only the result of the last
/// that was asked for. The work must hold copies of all that it reads.
template<typename T>
class LatestJob
{
public:
    explicit LatestJob(std::function<void(T)> deliver)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, deliver] {
            m_busy = false;
            if (m_next)
                start(std::exchange(m_next, {}));
            else if (!m_cancelled)
                deliver(m_watcher.future().takeResult());
        });
    }
    ~LatestJob()
    {
        if (m_busy) // A future whose result has been taken never finishes again.
            m_watcher.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(LatestJob)

    bool isBusy() const { return m_busy; }

    void start(const std::function<T()> &work)
    {
        m_cancelled = false;
        if (std::exchange(m_busy, true))
            m_next = work;
        else
            m_watcher.setFuture(QtConcurrent::run(work));
    }

    /// Waits for the work that was last asked for, and gives its result instead of delivering it.
    /// Nothing if that work has not started.
    std::optional<T> takeNow()
    {
        if (!m_busy || m_cancelled || m_next)
            return {};
        m_cancelled = true;
        return m_watcher.result();
    }

    void cancel()
    {
        m_next = {};
        m_cancelled = true;
    }

private:
    QFutureWatcher<T> m_watcher;
    std::function<T()> m_next;
    bool m_busy = false;
    bool m_cancelled = false;
};

} // namespace hearth
