#include "core/reach/guestroutes.h"

namespace hearth::reach {
namespace {

/// Of the best route that a server learns on that subnet; negative if none leads to the peer.
int longestPrefixTo(const Deployment &deployment, const Resource &subnet, const Peer &peer)
{
    constexpr int longest = 128;
    const auto own = subnet.known<Cidr>(keys::cidr);
    if (&subnet == peer.subnet)
        return own ? own->prefix : longest;
    int prefix = subnet.known<bool>(keys::noGateway) == true ? -1 : 0;
    QList<std::optional<Cidr>> ranges = {own};
    for (const Route &route : deployment.plan().routesOf(subnet))
        ranges << route.destination;
    for (const std::optional<Cidr> &range : std::as_const(ranges)) {
        if (range && (range->prefix == 0 || (peer.range && range->contains(*peer.range))))
            prefix = std::max(prefix, range->prefix);
    }
    return prefix;
}

} // namespace

const Resource *usualPortFor(const Deployment &deployment,
                             const QList<AddressAssignment> &assignments, int version,
                             const Peer &peer)
{
    const Resource *port = nullptr;
    int best = -1;
    for (const AddressAssignment &assignment : assignments) {
        if (const int prefix = longestPrefixTo(deployment, *assignment.subnet, peer);
            prefix > best && versionOf(*assignment.subnet) + version != 4 + 6)
            std::tie(port, best) = std::pair(assignment.holder, prefix);
    }
    return port;
}

} // namespace hearth::reach
