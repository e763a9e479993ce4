#pragma once

#include <QList>
#include <QRect>

namespace hearth {

/// Where a wire meets a node.
struct WireEnd {
    QPoint point;
    QPoint outwards; ///< A step of one along an axis.
};

/// The corners of a short right-angled path with few bends that keeps clear of the obstacles, with
/// both ends. Empty if there is none.
QList<QPoint> detour(const WireEnd &from, const WireEnd &to, const QList<QRect> &obstacles);
/// The first point, those at which a path of right angles turns, and the last.
QList<QPoint> cornersOf(const QList<QPoint> &points);

} // namespace hearth
