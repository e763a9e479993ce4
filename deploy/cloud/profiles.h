#pragma once

#include "core/analysis/cloudprofile.h"
#include "deploy/cloud/session.h"

namespace hearth::deploy {

/// Throws, as a Session does. Lists that the cloud refuses to show are left out.
CloudProfile fetchProfile(Session &session);

/// The things of one sort that the cloud offers; nothing if it refuses to list them.
std::optional<QJsonArray> fetchOffers(Session &session, Offering offering);
QString nameOfOffer(const QJsonValue &offer);

// Profiles are kept by the cloud's name, for use offline. They hold no secret.

Result<> storeProfile(const CloudProfile &profile);
std::optional<CloudProfile> storedProfile(const QString &cloud);

} // namespace hearth::deploy
