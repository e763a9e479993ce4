#pragma once

#include "cli/invocation.h"
#include "core/analysis/cloudprofile.h"
#include "core/deployment/export.h"
#include "core/deployment/serveraddresses.h"

namespace hearth::cli {

/// Those of the deployment that the options name.
Result<GivenAddresses> deployedAddresses(Invocation &run, const Options &options);
/// Reads the project or stack that the options name as the design. Reports what it leaves out, or
/// why it cannot.
bool loadFromCloud(Invocation &run, const Options &options);
/// HCL that imports the objects of the cloud that the options name.
Result<Export> adoptingCodeOf(const Design &design, const Options &options);
/// The profile of the cloud that the options name: the stored one, unless there is none or they ask
/// for a fresh one.
Result<CloudProfile> profileFor(const Options &options);

} // namespace hearth::cli
