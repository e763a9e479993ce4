#pragma once

#include "deploy/tofu/workfolder.h"

namespace hearth::deploy {

/// The output by which a remote state names its deployment.
inline const QString ownerOutput = "hearth_deployment";

/// Throws a Diagnostic unless the state, as `tofu state pull` prints it, is empty or belongs to
/// this deployment. The next apply then marks a remote state as this deployment's.
void claimState(const QJsonValue &state, const PreparedRequest &request, const Session &session,
                WorkFolder &folder);

} // namespace hearth::deploy
