#pragma once

#include "core/model/resource.h"
#include "exporters/hcl/hclblock.h"

namespace hearth::hcl {

/// Once a network is renamed, the provider no longer finds a server's ports on it, and plans to
/// replace the server. This makes the server's block ignore `network`, and gives the block of a
/// `terraform_data` that holds the ports' ids, so that a real change still replaces the server.
///
/// `networks` are the records of its `network` blocks. A server that was imported from HCL without
/// such a trigger stays as it was, and gets none.
std::optional<HclBlock> addPortsTrigger(HclBlock &block, const Resource &server,
                                        const QList<Expression> &networks);

} // namespace hearth::hcl
