#pragma once

#include <QList>
#include <QRect>

namespace hearth {

/// Lays boxes out from left to right with Graphviz's `dot`, and gives each its centre. An edge
/// joins two positions in `sizes`.
QList<QPoint> runDot(const QList<QSize> &sizes, const QList<std::pair<int, int>> &edges);

} // namespace hearth
