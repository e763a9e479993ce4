#include "deploy/monitor.h"

#include "core/text/diagnostic.h"
#include "core/text/tr.h"

#include <QDeadlineTimer>
#include <QThread>

namespace hearth::deploy {

void Monitor::report(const Event &event) const
{
    if (m_listener)
        m_listener(event);
}

void Monitor::pause(std::chrono::milliseconds duration) const
{
    for (const QDeadlineTimer end(duration); !end.hasExpired() && !mustStop();)
        QThread::msleep(std::min<qint64>(end.remainingTime(), 40));
    if (mustStop()) {
        throw Diagnostic{.code = "cancelled",
                         .summary = m_committed ? Tr::tr("Stopped watching")
                                                : Tr::tr("Cancelled. Nothing was changed")};
    }
}

} // namespace hearth::deploy
