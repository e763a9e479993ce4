#pragma once

#include "core/reach/firewall.h"

namespace hearth::reach {

/// The port by which a server with the routes that DHCP gives it sends to the peer: that of the
/// longest prefix, or else the first that has a gateway. Null if it has no route there.
const Resource *usualPortFor(const Deployment &deployment,
                             const QList<AddressAssignment> &assignments, int version,
                             const Peer &peer);

} // namespace hearth::reach
