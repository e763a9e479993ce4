#pragma once

#include "cli/invocation.h"
#include "core/analysis/cloudprofile.h"
#include "core/deployment/export.h"
#include "core/deployment/serveraddresses.h"

namespace hearth::cli {

/// The addresses that the cloud gave to the servers of the deployment named in the options.
Result<GivenAddresses> deployedAddresses(Invocation &run, const Options &options);
/// Imports the project or stack named in the options as the run's design. Reports what was left
/// out, or why the import failed.
bool loadFromCloud(Invocation &run, const Options &options);
/// HCL that imports the objects of the cloud that the options name.
Result<Export> adoptingCodeOf(const Design &design, const Options &options);
/// The profile of the cloud that the options name: the stored one, unless there is none or they ask
/// for a fresh one.
Result<CloudProfile> profileFor(const Options &options);

} // namespace hearth::cli
