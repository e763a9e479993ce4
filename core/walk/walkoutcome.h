#pragma once

#include "core/walk/walk.h"

namespace hearth::walk {

enum class StepState {
    Done,
    Failed,
    Blocked, ///< It waits for the step that fails, directly or not.
    NotStarted, ///< Heat starts nothing new after a failure, and no tool starts on a cycle.
};

inline const QStringList stepStateNames = {"done", "failed", "blocked", "not started"};

/// How a walk ends.
struct WalkOutcome {
    QList<StepState> states = {}; ///< For each step.
    /// The steps that Heat takes back if it is asked to roll back, the last first.
    QList<qsizetype> undone = {};
    QString summary = {}; ///< What the tool has done, and what it holds then.
    QString rollback = {}; ///< Empty if there can be none.
};

/// The steps that are predicted to be refused fail too.
WalkOutcome outcomeOf(const Walk &walk, std::optional<qsizetype> failing);

} // namespace hearth::walk
