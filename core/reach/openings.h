#pragma once

#include "core/reach/firewall.h"

/// The fixes that unblock traffic.
namespace hearth::reach::openings {

/// A drawn group of the port that no other server has; may be null.
const Resource *ownGroupOf(const Deployment &deployment, const Resource &port);
/// Adds a rule to a group that only this server has, so that no other is opened along with it.
Fix allow(const Deployment &deployment, const AddressAssignment &assignment, Direction direction,
          const Peer &peer, const Traffic &traffic);
Fix addFloatingIp(const Deployment &deployment, const AddressAssignment &assignment);
/// Attaches the subnet to a router of the other one, or to one that leads outside if that is null.
Fix route(const Deployment &deployment, const Resource &subnet, const Resource *other);

} // namespace hearth::reach::openings
