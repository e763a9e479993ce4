#pragma once

#include "core/model/design.h"

namespace hearth::hcl {

/// An export gives each server a `terraform_data` that replaces it when its ports change. This
/// takes those out of a module that was just read, and marks their servers, so that the next export
/// writes them again from the ports that the servers have then.
void absorbPortsTriggers(Module &module);

} // namespace hearth::hcl
