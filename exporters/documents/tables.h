#pragma once

#include "core/infrastructure/infrastructure.h"

namespace hearth {

/// Facts of a deployment, as plain text.
struct Table {
    struct Row {
        ElementId object;
        QStringList cells;
    };

    QStringList headings;
    QList<Row> rows = {};
};

/// What is created or used, without the parts and the wires.
Table inventoryTable(const Deployment &deployment);
/// Each subnet with its pools, and how full they are. The addresses that DHCP takes are not known.
Table subnetTable(const Deployment &deployment);
/// Who has an address on that subnet.
Table hostTable(const Deployment &deployment, const Resource &subnet);
Table firewallTable(const Deployment &deployment);
/// What gets through, from a view of traffic.
Table flowTable(const infrastructure::View &traffic);
Table parameterTable(const Design &design);
Table outputTable(const Design &design);

} // namespace hearth
