#pragma once

#include "core/deployment/objectaddress.h"

#include <atomic>
#include <chrono>
#include <functional>

namespace hearth::deploy {

struct Event {
    enum class State { Note, Running, Done, Failed, NotBegun };

    State state = State::Note;
    QString resource = {}; ///< As the tool names it; empty for the whole deployment.
    ElementId element = {};
    QString text;
    ObjectAddress address = {};

    QString line() const { return resource.isEmpty() ? text : resource + ": " + text; }
};

struct Timing {
    std::chrono::milliseconds connect{15'000};
    std::chrono::milliseconds request{120'000};
    std::chrono::milliseconds firstRetry{1'000}; ///< Doubles with each attempt.
    std::chrono::milliseconds poll{1'500};
    int attempts = 4;
};

/// Connects blocking work to whoever waits for it. cancel() and leave() may be called from any
/// thread, and from a signal handler.
class Monitor
{
public:
    using Listener = std::function<void(const Event &)>;

    explicit Monitor(Listener listener = {}, Timing timing = {})
        : m_listener(std::move(listener))
        , m_timing(timing)
    {
    }

    /// Asks the tool to stop cleanly.
    void cancel() { m_cancelled = true; }
    /// Stops watching as soon as that is safe. Heat carries on alone; OpenTofu is interrupted.
    void leave() { m_left = true; }
    bool isCancelled() const { return m_cancelled; }
    bool isLeft() const { return m_left; }

    // For the working thread.

    const Timing &timing() const { return m_timing; }
    void report(const Event &event) const;
    /// From here on the cloud is changing, so cancel() no longer simply drops the work.
    void commit() { m_committed = true; }
    bool mustStop() const { return m_left || (m_cancelled && !m_committed); }
    /// Waits, and throws a Diagnostic if the work must stop.
    void pause(std::chrono::milliseconds duration = {}) const;

private:
    Listener m_listener;
    Timing m_timing;
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_left = false;
    bool m_committed = false;
};

} // namespace hearth::deploy
