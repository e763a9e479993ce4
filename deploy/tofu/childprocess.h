#pragma once

#include "deploy/monitor.h"

#include <QProcessEnvironment>

namespace hearth::deploy {

struct ChildCommand {
    QString program;
    QStringList arguments;
    QString folder;
    QProcessEnvironment environment;
    bool interruptible = true;
};

struct ChildResult {
    int status; ///< Negative if it did not start, or crashed.
    QString errors; ///< Its standard error.
};

/// Runs a program to its end, passing on each line of its output. What it creates is private to the
/// user. Cancelling sends one interrupt and then waits, since a second one can lose OpenTofu's
/// state.
ChildResult runChild(const ChildCommand &command, const Monitor &monitor,
                     const std::function<void(const QByteArray &)> &takeLine);

} // namespace hearth::deploy
