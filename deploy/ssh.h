#pragma once

#include "core/model/design.h"
#include "deploy/plan.h"

namespace hearth::deploy {

/// For each server, its name and a command that logs in: at its floating IP, or else at its fixed
/// address. The user is the usual one of the image's distribution, where the image's name tells it.
QList<std::pair<QString, QString>> sshCommands(const Design &design, const Report &report);

} // namespace hearth::deploy
