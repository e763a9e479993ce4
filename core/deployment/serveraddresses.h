#pragma once

#include "core/deployment/deployment.h"

namespace hearth {

/// The addresses that a cloud has given out, by the id of the unrolled object.
using GivenAddresses = QHash<ElementId, QStringList>;

struct ServerAddresses {
    QList<IpAddress> floating;
    QList<IpAddress> fixed;

    /// The best address to log in at.
    std::optional<IpAddress> best() const;
};

/// The addresses that the cloud gave out, or else the design's fixed addresses.
ServerAddresses addressesOf(const Resource &server, const Deployment &deployment,
                            const GivenAddresses &given);

} // namespace hearth
