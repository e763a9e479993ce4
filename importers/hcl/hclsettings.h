#pragma once

#include "importers/importer.h"

namespace hearth::hcl {

/// Brings a module's `terraform` and `provider` blocks up to the versions that exports are for.
void updateSettings(Importer &importer, Module &module, const Place &place);

} // namespace hearth::hcl
