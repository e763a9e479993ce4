#pragma once

#include "deploy/live/listing.h"

namespace hearth::deploy {

/// Gives the listing the catalog's shape: an object for each wire, a field for each link, and
/// nothing that the cloud makes for itself.
ProjectListing reshaped(ProjectListing listing);

} // namespace hearth::deploy
