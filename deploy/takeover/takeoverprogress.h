#pragma once

#include "deploy/heat/stack.h"

namespace hearth::deploy {

/// How far the takeover into a folder has come. It is saved there before each step that it allows.
struct TakeoverProgress {
    enum class Stage {
        Begun, ///< The folder's state may be incomplete.
        Adopted, ///< The state holds every object, and so does the stack.
        Retaining, ///< Hearth may have updated the stack.
        Retained, ///< Deleting the stacks deletes no object.
        Released,
    };

    Stage stage = Stage::Begun;
    QList<Stack> stacks = {}; ///< The root first, with names, ids and times of update alone.
    QStringList heldIds = {}; ///< Of Heat's objects, sorted.
    QStringList stateIds = {};

    /// Nothing if no takeover was begun there. Both throw a Diagnostic when they fail.
    static std::optional<TakeoverProgress> in(const QString &folder);
    void save(const QString &folder) const;
};

} // namespace hearth::deploy
