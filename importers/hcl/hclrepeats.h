#pragma once

#include "core/model/design.h"

namespace hearth::hcl {

/// Sets a resource's repeat or condition from the `count` or `for_each` among its arguments.
void takeRepetition(Resource &resource, expr::Map &arguments);

/// Makes one repeat of the resources that are repeated alike and that use each other's members.
void joinRepeats(Module &module);

} // namespace hearth::hcl
