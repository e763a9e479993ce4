#pragma once

#include "core/deployment/export.h"
#include "deploy/cloud/cloud.h"
#include "deploy/monitor.h"

namespace hearth::deploy {

/// HCL whose plan imports the objects that the design was read from, and changes only what the
/// design has changed since. It only reads the cloud, and blocks.
Result<Export> exportForAdoption(const Design &design, const Cloud &cloud, Monitor &monitor);

} // namespace hearth::deploy
