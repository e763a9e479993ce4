#pragma once

#include "core/model/resource.h"
#include "core/model/traffic.h"

namespace hearth {

bool isEgress(const Resource &rule);
/// Whether the rule's protocol has ports.
bool hasPorts(const Resource &rule);
/// Whether the rule's “ports” are an ICMP type and code.
bool isIcmp(const Resource &rule);
/// What the rule allows; nothing if that is not known, or is ICMP that does not include a ping.
std::optional<Traffic> trafficOf(const Resource &rule);
/// Whether the other end may be any address.
bool isForAnyone(const Resource &rule);

} // namespace hearth
