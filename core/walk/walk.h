#pragma once

#include "core/model/design.h"

/// A simulation of the order in which a tool works. Each step is taken to last equally long.
namespace hearth::walk {

/// Why one step comes after another.
struct Wait {
    enum class Origin {
        Reference,
        Stated, ///< The design's own `depends_on`.
        Hidden, ///< No reference implies it, so Hearth writes `depends_on`.
        HiddenButKnown, ///< The same, and Heat would have added it.
        Heat, ///< It is written nowhere, and Heat adds it.
        Tool, ///< It follows from how the tool works.
    };

    qsizetype on; ///< A step or, in Walk::graph, a junction.
    Origin origin;
    QString reason;

    /// A sentence that says where this order comes from: the code, Heat itself, or a depends_on
    /// that Hearth adds.
    QString provenance() const;
};

/// One request to the cloud.
struct WalkStep {
    Effect action; ///< A replacement is two steps: Create and Delete.
    ElementId object;
    QString name;
    QString noun;
    QString address; ///< As the tool knows it.
    bool replaces = false; ///< It is one half of a replacement.
    bool leavesObject = false; ///< The tool forgets the object, and does not delete it.
    QString cause = {}; ///< Why an update takes it.
    QString refusal = {}; ///< Why it is predicted to fail.
    int wave = 0; ///< Counted from 1; 0 if a cycle holds it up.

    /// “create”, “resize”, “delete the old”
    QString verb() const;
    /// “create the new server web”
    QString title() const;
};

enum class Journey { Creation, Update, Teardown };

struct Walk {
    Target target = Target::Hot;
    Journey journey = Journey::Creation;
    QList<WalkStep> steps = {};
    /// What each step waits for. After the steps come the junctions, which stand for unchanged
    /// objects and for groups of steps.
    QList<QList<Wait>> graph = {};
    QStringList caveats = {};

    int waveCount() const;
    QList<qsizetype> stepsIn(int wave) const;
    /// Wave by wave, without those that a cycle holds up.
    QList<qsizetype> stepsInOrder() const;
    /// The steps that this one waits for, seen through any junctions.
    QList<Wait> waitsOf(qsizetype step) const;
    /// For each step and junction, those that wait for it.
    QList<QList<qsizetype>> followers() const;
};

Walk creationOf(const Design &design, Target target);
Walk updateOf(const Design &before, const Design &after, Target target);
Walk teardownOf(const Design &design, Target target);

} // namespace hearth::walk
