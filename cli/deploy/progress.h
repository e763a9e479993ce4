#pragma once

#include "core/system/system.h"
#include "deploy/monitor.h"

namespace hearth::cli {

/// While it exists, Ctrl+C cancels the deployment cleanly instead of killing the program.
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

/// Prints a progress line or a remark, as opposed to the command's result.
void tellUser(const QString &text);
void tellEvent(const deploy::Event &event);

} // namespace hearth::cli
