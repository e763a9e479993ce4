#pragma once

#include "core/infrastructure/folds.h"
#include "core/infrastructure/infrastructure.h"
#include "core/reach/tracer.h"

namespace hearth::infrastructure {

/// Joins the nodes whose objects use each other, unless one lies in the other.
void addWires(View &view, const Folds &folds, const reach::Tracer &tracer);

} // namespace hearth::infrastructure
