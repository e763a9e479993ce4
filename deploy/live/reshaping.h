#pragma once

#include "deploy/live/listing.h"

namespace hearth::deploy {

/// Gives the listing the catalog's shape: an object for each wire, a field for each link, and
/// nothing that the cloud makes for itself.
ProjectListing reshaped(ProjectListing listing);

/// The catalog's word for a protocol that Neutron also takes by its number.
QString protocolNamed(const QString &given);

} // namespace hearth::deploy
