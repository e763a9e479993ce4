#pragma once

#include "core/deployment/deployment.h"

namespace hearth {

/// The addresses that a cloud has given out, by the id of the unrolled object.
using GivenAddresses = QHash<ElementId, QStringList>;

struct ServerAddresses {
    QList<IpAddress> floating;
    QList<IpAddress> fixed;

    /// The one to log in at.
    std::optional<IpAddress> best() const;
};

/// Those that were given, or else those that the design fixes.
ServerAddresses addressesOf(const Resource &server, const Deployment &deployment,
                            const GivenAddresses &given);

} // namespace hearth
