#pragma once

#include "core/edits/edit.h"
#include "core/model/topology.h"

namespace hearth {

/// Removes elements, with the resources that mean nothing without them: a server's ports, a
/// network's subnets, wires. Links to them go too. Other references stay as addresses that name
/// nothing, so that Problems shows them.
Design removeElements(const Design &design, const QList<ElementId> &ids);

/// Removes a module of the whole design, and every use of it.
Design removeModule(Design design, const ElementId &module);

Design unlink(Design design, const Link &link);

} // namespace hearth
