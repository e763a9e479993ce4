#pragma once

#include "importers/hcl/hclsyntax.h"
#include "importers/importer.h"

namespace hearth::hcl {

/// Reports what OpenTofu refuses in a `terraform` block.
void checkSettingsBlock(Importer &importer, const Block &settings);

} // namespace hearth::hcl
