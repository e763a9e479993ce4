#pragma once

#include "deploy/tofu/workfolder.h"

namespace hearth::deploy {

/// If the design comes from a folder of HCL that has a local state, makes OpenTofu use that state
/// where it lies. Throws a Diagnostic where deploying might create everything a second time. Gives
/// whether the backend has changed.
bool followSourceState(const PreparedRequest &request, WorkFolder &folder);

/// The file or the remote place, in words.
QString stateLocationOf(const WorkFolder &folder);

} // namespace hearth::deploy
