#pragma once

#include "core/system/system.h"
#include "deploy/monitor.h"

namespace hearth::cli {

/// While it lives, Ctrl+C cancels in good order instead of ending the program.
class InterruptGuard
{
public:
    explicit InterruptGuard(deploy::Monitor &monitor)
    {
        s_monitor = &monitor;
        os::handleInterrupts([](int) { s_monitor->cancel(); });
    }
    ~InterruptGuard() { os::handleInterrupts(nullptr); }
    Q_DISABLE_COPY_MOVE(InterruptGuard)

private:
    static inline deploy::Monitor *s_monitor = nullptr;
};

/// Prints a line that is no result.
void tellUser(const QString &text);
void tellEvent(const deploy::Event &event);

} // namespace hearth::cli
