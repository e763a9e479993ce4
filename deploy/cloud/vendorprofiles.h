#pragma once

#include "deploy/cloud/cloudentry.h"
#include "deploy/monitor.h"

namespace hearth::deploy {

/// The profiles of public clouds that come with Hearth, by name.
QMap<QString, CloudEntry> bundledProfiles();

/// The cloud with the settings that its vendor publishes at the URL in its `profile`. Throws a
/// Diagnostic if they cannot be had, or if the cloud depends on a profile that is not known.
Cloud withPublishedProfile(const Cloud &cloud, const Monitor &monitor);

} // namespace hearth::deploy
