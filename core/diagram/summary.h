#pragma once

#include "core/model/topology.h"

namespace hearth {

/// A value in few characters: `$name` for a parameter, the bare name for a resource.
QString brief(const Design &design, const Expression &value);

/// The line under a node's name.
QString summaryOf(const Topology &topology, const Resource &resource);

/// How full a subnet is; empty where that is not simply counted.
QString addressUse(const Resource &subnet, qsizetype used);
using ValueWords = std::function<QString(const Expression &)>;
/// What a security group lets in, by source: “22, 80 from anyone” first.
QStringList openingsOf(const Topology &topology, const Resource &group, const ValueWords &words);

} // namespace hearth
