#pragma once

#include "deploy/live/pairing.h"

namespace hearth::deploy {

/// One way in which the cloud is not what the design says.
struct Difference {
    enum class Type { Missing, Changed, Added };

    Type type;
    KindId kind;
    QString name; ///< The design's or, for what was added, the cloud's.
    ElementId element; ///< As drawn. For what was added, the one that it was added to.
    QString cloudId = {};
    PropertyKey property = {};
    QString wanted = {};
    QString found = {}; ///< For what was added, its properties.
    ObjectAddress address = {}; ///< Of the object that `element` stands for.
    Fix fix = {}; ///< Takes it into the design.

    /// “missing”, “changed” or “added”, in any language.
    QString typeName() const;
    /// “subnet web: name is "b" in the cloud, and "a" in the design”
    QString description() const;
};

struct Drift {
    QList<Difference> differences;
    qsizetype compared = 0; ///< How many objects.
    Diagnostics warnings; ///< Of what could not be compared.
};

/// The design's name must be the deployment's. Throws if the cloud did not list a kind that the
/// design has.
Drift driftOf(const Design &design, Target target, const HeldIds &held, const LiveProject &project);

} // namespace hearth::deploy
