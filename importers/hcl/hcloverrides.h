#pragma once

#include "importers/hcl/hclsyntax.h"

namespace hearth::hcl {

/// Merges a block of an override file into the block with the same address.
void applyOverride(Block &block, Block other);
/// Lets an override file's `terraform` block overrule an earlier one. Both stay, and what is left
/// of them can stand in one file.
void overruleSettings(Block &earlier, Block &later);

} // namespace hearth::hcl
