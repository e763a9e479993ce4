#pragma once

#include "core/model/resource.h"

namespace hearth {

bool isEgress(const Resource &rule);
/// Whether the rule's protocol has ports.
bool hasPorts(const Resource &rule);
/// Whether the rule's “ports” are an ICMP type and code.
bool isIcmp(const Resource &rule);

} // namespace hearth
