#pragma once

#include "deploy/heat/heldresources.h"

namespace hearth::deploy {

/// What a stack was given in one creation or update.
struct Revision {
    StackSource source;
    QMap<QString, QString> secretDigests = {}; ///< By Heat's name. They tell whether one changes.
};

/// The revisions that a stack's resources may be at. After a failed update Heat shows only the
/// template that failed, though most resources are still as an earlier one made them.
struct StackHistory {
    QList<Revision> revisions = {}; ///< The latest last.
    bool isWhole = true;
    /// For each path, the number of revisions when its object was last seen to exist. After a
    /// failed replacement Heat does not list the old object, but the next update starts from it.
    QMap<QString, qsizetype> lastSeen = {};
    QString salt = {};

    /// From the folder, unless someone else has changed the stack since; otherwise from Heat.
    static StackHistory of(const Stack &stack, const QString &folder, Session &session);

    Revision revisionFor(const StackSource &source, const QMap<QString, Secret> &secrets);
    /// Records the stack's state after a revision was tried. A failure to write only makes the next
    /// review less certain.
    void save(const Revision &tried, const HeldResources &before, const Stack &after,
              const QString &folder) const;
    static void remove(const QString &folder);
};

} // namespace hearth::deploy
