#pragma once

#include "core/analysis/cloudprofile.h"
#include "deploy/session.h"

namespace hearth::deploy {

/// Throws, as a Session does. Lists that the cloud refuses to show are left out.
CloudProfile fetchProfile(Session &session);

// Profiles are kept by the cloud's name, for use offline. They hold no secret.

Result<> storeProfile(const CloudProfile &profile);
std::optional<CloudProfile> storedProfile(const QString &cloud);

} // namespace hearth::deploy
