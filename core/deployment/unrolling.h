#pragma once

#include "core/deployment/objectaddress.h"
#include "core/model/design.h"
#include <QSet>

namespace hearth {

/// The members that a repeat has, and the numbers that it leaves out.
struct UnrolledRepeat {
    QStringList keys;
    QStringList removed;
    ObjectAddress lastMember;
};

/// A design with no module, repeat or condition left. Its resources' ids are ObjectAddresses, and
/// its outputs have no values.
struct Unrolled {
    Design design;
    Diagnostics diagnostics; ///< The mistakes that only these values bring out.
    QSet<KindId> undecided; ///< Of what was left out because its condition is not known.
    QStringList uncounted = {}; ///< The repeats whose size is not known. Each has one member here.
    QHash<ElementId, UnrolledRepeat> numberedRepeats = {};
    QSet<ElementId> uncertainObjects = {}; ///< Those whose conditions are not known.
    QSet<ElementId> uncountedObjects = {}; ///< Those that stand for an unknown number.
};

enum class Extent {
    /// What deploys with the default values. Resources with an unknown condition are left out, and
    /// a repeat of unknown size has one member.
    AsDeployed,
    /// Like AsDeployed, but resources with an unknown condition are kept.
    Possible,
    /// One of everything, whatever the parameters say.
    Outline,
};

/// Takes a design that prepare() has made.
Unrolled unroll(const Design &prepared, Extent extent = Extent::AsDeployed);

} // namespace hearth
