#pragma once

#include "core/deployment/deployment.h"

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
Table parameterTable(const Design &design);
Table outputTable(const Design &design);

} // namespace hearth
