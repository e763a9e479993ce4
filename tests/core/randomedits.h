#pragma once

#include "core/model/design.h"

#include <QRandomGenerator>

namespace hearth::test {

/// Adds, wires, moves, pastes, renames or removes something.
Design randomEdit(const Design &design, QRandomGenerator &random);
/// An edit that bears on modules, repeats, conditions or what exists already.
Design randomRestructuring(Design design, QRandomGenerator &random);
/// Gives a property or a parameter another value, often one that the design has elsewhere.
Design randomValue(Design design, QRandomGenerator &random);

} // namespace hearth::test
