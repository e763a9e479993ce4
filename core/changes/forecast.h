#pragma once

#include "core/model/design.h"
#include <QSet>

namespace hearth {

/// One reason why an object changes.
struct Cause {
    Effect effect;
    QString text; ///< A sentence without its full stop.
    QString property = {}; ///< A key of the catalog, or else the tool's own name for it.
    QString through = {}; ///< The address of the object whose change this one follows.
    bool sure = true;
};

/// What an update does to one object.
struct Prediction {
    QString name; ///< Of the unrolled object.
    QString noun;
    /// The ids of the unrolled objects. One is empty for what is created or deleted.
    ElementId object = {};
    ElementId formerObject = {};
    /// Its address in Heat or OpenTofu, after and before the update.
    QString address = {};
    QString formerAddress = {};
    QList<Cause> causes = {}; ///< The gravest first.
    Loss loss = Loss::None;
    QStringList chain = {}; ///< The objects through which the change spreads, down to this one.
    QStringList warnings = {}; ///< What may go wrong besides.

    Effect effect() const { return causes.first().effect; }
    bool isSure() const { return causes.first().sure; }
    bool isDestructive() const { return effect() >= Effect::Rebuild; }
    /// Orders refusals first, and then losses.
    auto gravity() const { return std::tuple(effect() == Effect::Refuse, loss, effect()); }
    void add(const Cause &cause);

    /// “rebuild, loses data”
    QString verdict() const;
    /// The causes, the chain, the loss and the warnings, a sentence each.
    QStringList explanation() const;
};

/// What one tool does when it takes a deployment from one design to another.
struct Forecast {
    Target target = Target::Hot;
    QList<Prediction> predictions = {}; ///< The gravest first.
    QList<Move> moves = {}; ///< The objects that OpenTofu keeps under a new address.
    QStringList caveats = {};
    /// What could not be compared, a sentence each. A loss may hide behind any of them.
    QStringList blindSpots = {};
    Fix fix = {}; ///< Keeps the old logical names, where a renaming costs something.

    /// “1 to replace, 2 to update”, or “no changes”.
    QString summary() const;
};

/// Which secrets are known to be unchanged or changed. Designs hold no secret values, so any other
/// secret may have changed.
struct SecretKnowledge {
    QSet<QString> same = {}; ///< By name.
    QSet<QString> changed = {};

    /// For a comparison that is not about the secrets.
    static SecretKnowledge allSameIn(const Design &design);
};

/// Predicts an update, using each design's defaults as its values. A parameter without a value in
/// one design takes the other's. Heat's stack keeps the first design's name; in HCL each design
/// uses its own.
Forecast predict(const Design &before, const Design &after, Target target,
                 const SecretKnowledge &secrets = {});

/// A verb of `effectNames` or of a plan as users read it: “replace”, “loses its connection”.
QString verbInWords(const QString &verb);
/// One part of a summary: “2 to replace”, “1 loses its network connection”.
QString countedVerb(qsizetype number, const QString &verb);

/// “Heat” or “OpenTofu”.
QString toolTitle(Target target);

} // namespace hearth
