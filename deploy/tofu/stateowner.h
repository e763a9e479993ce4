#pragma once

#include "deploy/tofu/workfolder.h"

namespace hearth::deploy {

/// The output by which a remote state names its deployment.
inline const QString ownerOutput = "hearth_deployment";

/// Throws a Diagnostic unless the state, as `tofu state pull` prints it, is empty or is this
/// deployment's. Has the next apply mark a remote state as such.
void claimState(const QJsonValue &state, const PreparedRequest &request, const Session &session,
                WorkFolder &folder);

} // namespace hearth::deploy
