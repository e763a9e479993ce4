#pragma once

#include <QList>

#include <functional>

namespace hearth {

/// The earliest wave, from 1, for each node of a graph; 0 if a cycle holds it up. `followers` gives
/// the nodes that wait for each. One that takes no time shares its wave with them.
QList<int> wavesOf(const QList<QList<qsizetype>> &followers,
                   const std::function<bool(qsizetype)> &takesTime);

} // namespace hearth
