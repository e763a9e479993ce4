#pragma once

#include "core/model/design.h"
#include <QSet>

namespace hearth {

/// A design with no module, repeat or condition left. Its resources' ids are ObjectAddresses, and
/// its outputs have no values.
struct Unrolled {
    Design design;
    Diagnostics diagnostics; ///< The mistakes that only these values bring out.
    QSet<KindId> undecided; ///< Of what was left out because its condition is not known.
};

enum class Extent {
    /// What the parameters' defaults give. Whatever has a condition that is not known is left out,
    /// and a repeat of unknown size has one member.
    AsDeployed,
    /// One of everything, whatever the parameters say.
    Outline,
};

/// Takes a design that prepare() has made.
Unrolled unroll(const Design &prepared, Extent extent = Extent::AsDeployed);

} // namespace hearth
