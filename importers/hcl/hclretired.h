#pragma once

#include "importers/successors.h"

namespace hearth::hcl {

/// Rewrites the types and arguments that version 3 of the provider lacks.
void rewriteRetired(Importer &importer, Module &module);

} // namespace hearth::hcl
