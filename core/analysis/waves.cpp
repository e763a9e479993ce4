#include "core/analysis/waves.h"

namespace hearth {

QList<int> wavesOf(const QList<QList<qsizetype>> &followers,
                   const std::function<bool(qsizetype)> &takesTime)
{
    QList<int> unmet(followers.size());
    for (const QList<qsizetype> &waiting : followers) {
        for (const qsizetype follower : waiting)
            ++unmet[follower];
    }
    QList<qsizetype> ready;
    for (qsizetype node = 0; node < unmet.size(); ++node) {
        if (unmet[node] == 0)
            ready << node;
    }

    QList<int> earliest(followers.size(), 1);
    QList<int> waves(followers.size());
    while (!ready.isEmpty()) {
        const qsizetype node = ready.takeLast();
        waves[node] = earliest[node];
        const int next = waves[node] + (takesTime(node) ? 1 : 0);
        for (const qsizetype follower : followers[node]) {
            earliest[follower] = std::max(earliest[follower], next);
            if (--unmet[follower] == 0)
                ready << follower;
        }
    }
    return waves;
}

} // namespace hearth
