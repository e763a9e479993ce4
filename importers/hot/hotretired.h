#pragma once

#include "importers/successors.h"

namespace hearth::hot {

/// Rewrites the resources whose types Heat has retired.
void rewriteRetired(Importer &importer, Module &module);

} // namespace hearth::hot
