#pragma once

#include "core/model/design.h"
#include "core/reach/cloudgroup.h"

#include <QDateTime>

namespace hearth {

enum class QuotaKind {
    Servers,
    Cores,
    Memory,
    Volumes,
    Storage,
    Networks,
    Routers,
    FloatingIps,
    SecurityGroups
};

/// What a cloud offered one project when it was last asked.
struct CloudProfile {
    struct Flavor {
        int cores = 0;
        int memory = 0; ///< In MiB.
        bool operator==(const Flavor &) const = default;
    };

    struct Quota {
        int used = 0;
        int limit = -1; ///< Negative for none.
        bool operator==(const Quota &) const = default;
    };

    QString cloud;
    QDateTime fetched;
    QStringList services; ///< The types in its catalog.
    QMap<Offering, QStringList> names; ///< Sorted. A list that could not be read is absent.
    QMap<QString, Flavor> flavors;
    QMap<QuotaKind, Quota> quotas;
    reach::CloudGroups groups = {};

    bool operator==(const CloudProfile &) const = default;
};

QString titleOf(QuotaKind kind);

/// The quota that one deployment of the design uses. Unknown sizes count as 0.
QMap<QuotaKind, int> demandOf(const Design &design, const CloudProfile &profile);

/// Names that the cloud does not have, and quotas that the design could never fit. All are
/// warnings, since the profile may be out of date.
Diagnostics checkAgainst(const Design &design, const CloudProfile &profile);

} // namespace hearth
