#include "core/model/securityrule.h"

#include "core/catalog/wellknown.h"

namespace hearth {

bool isEgress(const Resource &rule)
{
    return rule.known<QString>(keys::direction) == "egress";
}

bool hasPorts(const Resource &rule)
{
    const auto protocol = parseProtocol(rule.known<QString>(keys::protocol).value_or(""));
    return protocol && hasPorts(*protocol);
}

bool isIcmp(const Resource &rule)
{
    return parseProtocol(rule.known<QString>(keys::protocol).value_or("")) == Protocol::Icmp;
}

std::optional<Traffic> trafficOf(const Resource &rule)
{
    const auto protocol = rule.has(keys::protocol)
        ? parseProtocol(rule.known<QString>(keys::protocol).value_or(""))
        : Protocol::Any;
    const auto first = rule.known<int>(keys::portMin);
    const auto last = rule.has(keys::portMax) ? rule.known<int>(keys::portMax) : first;
    if (!protocol || rule.has(keys::written) || rule.has(keys::native))
        return {};
    if (!rule.has(keys::portMin))
        return Traffic{*protocol};
    if (protocol == Protocol::Icmp) {
        const int echoRequest = rule.known<QString>(keys::ethertype) == "IPv6" ? 128 : 8;
        return first == echoRequest && (!rule.has(keys::portMax) || last == 0)
            ? std::optional(Traffic{*protocol})
            : std::nullopt;
    }
    return first && last && hasPorts(*protocol) ? std::optional(Traffic{*protocol, *first, *last})
                                                : std::nullopt;
}

bool isForAnyone(const Resource &rule)
{
    const auto range = rule.known<Cidr>(keys::remoteCidr);
    return !rule.has(keys::remoteGroup)
        && (!rule.has(keys::remoteCidr) || (range && range->prefix == 0));
}

} // namespace hearth
