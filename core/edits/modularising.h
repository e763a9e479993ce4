#pragma once

#include "core/edits/edit.h"

namespace hearth {

/// Moves nodes into a new module, and leaves a use of it in their place. What they take from the
/// rest becomes its inputs, and what the rest takes from them its outputs. Repeats move whole.
/// Fails if the design would not deploy the same objects afterwards.
Result<Added> makeModule(const Design &design, const QList<ElementId> &nodes);

/// Copies a module of another design, with those that it uses, unless this design has it already.
/// The empty id copies the other design's root as a module.
Added importModule(Design design, const Design &source, const ElementId &module);

} // namespace hearth
