#pragma once

#include "core/model/design.h"
#include "core/text/result.h"

/// Drawing an arrow of traffic, and deleting one.
namespace hearth::reach {

/// Whether traffic can be drawn from or to that kind. An external network stands for the internet.
bool isTrafficEnd(const KindId &kind);

struct TrafficWish {
    /// Objects of the deployment, or drawn resources; empty for the internet.
    ElementId from;
    ElementId to;
    Traffic traffic;
    ElementId environment = {};
};

struct AllowedTraffic {
    Design design;
    QString report; ///< What now gets through, or what still blocks it.
    Fix nextStep = {}; ///< Adds what a rule cannot give, such as a route or a floating IP.
};

/// Adds the tightest rules, and a group for each end that has none of its own. A load balancer gets
/// a listener or a member.
Result<AllowedTraffic> allowTraffic(const Design &design, const TrafficWish &wish);

/// Removes those drawn rules, listeners and members, and the groups that allowTraffic() made for
/// them.
Result<Design> withoutTraffic(const Design &design, const QList<ElementId> &causes);

} // namespace hearth::reach
