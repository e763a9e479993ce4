#pragma once

#include "deploy/workflow.h"

namespace hearth::deploy {

/// Moves the objects of the Heat stack with the request's name into a state of OpenTofu's in the
/// request's folder, and then has Heat let them go. Run again, it goes on where it stopped. Throws
/// a Diagnostic that says where things stand.
Outcome takeOver(const DeployRequest &request, User &user, Monitor &monitor);

} // namespace hearth::deploy
