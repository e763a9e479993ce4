#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

enum class WireStyle { Curved, RightAngled };

struct WirePath {
    QList<QPoint> points;
    bool isCurve = false; ///< The points are those of a cubic curve, not corners.
    bool isClear = false; ///< It passes through no node but the frames that its ends lie in.

    bool operator==(const WirePath &) const = default;
};

/// Leads a wire around the cards and frames between its ends. A wire that is very long, or that
/// finds no way in a few tries, goes straight.
WirePath pathOf(const Wire &wire, const Diagram &diagram, WireStyle style);

} // namespace hearth
