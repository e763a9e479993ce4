#include "core/model/securityrule.h"

#include "core/catalog/wellknown.h"

namespace hearth {

bool isEgress(const Resource &rule)
{
    return rule.known<QString>(keys::direction) == "egress";
}

bool hasPorts(const Resource &rule)
{
    const auto protocol = rule.known<QString>(keys::protocol);
    return protocol == "tcp" || protocol == "udp" || protocol == "sctp";
}

bool isIcmp(const Resource &rule)
{
    const auto protocol = rule.known<QString>(keys::protocol);
    return protocol == "icmp" || protocol == "ipv6-icmp";
}

} // namespace hearth
