#pragma once

#include "importers/importer.h"

namespace hearth::hcl {

/// Puts the files that a module's functions read into it, as far as their paths are known.
void carryFiles(Importer &importer, Module &module, const QString &folder);

} // namespace hearth::hcl
