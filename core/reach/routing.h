#pragma once

#include "core/reach/trace.h"

namespace hearth::reach {

struct Destination {
    const Resource *subnet; ///< Null for the outside.
    std::optional<Cidr> range;
};

struct Way {
    Trace trace;
    QList<const Resource *> routers
        = {}; ///< Those that it passes. For the outside, the last has the gateway.
};

/// Follows host routes, gateways and routers' routes from a subnet, one way. A network stands in
/// for a subnet that is not known.
Way findWay(const Deployment &deployment, const Resource &subnet, const Destination &destination);

} // namespace hearth::reach
