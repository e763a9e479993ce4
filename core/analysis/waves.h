#pragma once

#include <QList>

#include <functional>

namespace hearth {

/// For each node of a graph, the earliest wave (from 1) in which it can run, or 0 if a cycle blocks
/// it. `followers` lists the nodes that wait for each node. A node that takes no time is in the
/// same wave as its followers.
QList<int> wavesOf(const QList<QList<qsizetype>> &followers,
                   const std::function<bool(qsizetype)> &takesTime);

} // namespace hearth
