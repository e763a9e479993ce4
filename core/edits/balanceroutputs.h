#pragma once

#include "core/model/design.h"

#include <QSet>

// The outputs that Hearth adds for a load balancer's addresses. An imported source gets none.

namespace hearth {

/// Adds an output for a new load balancer, or for a floating IP's new association with one. Does
/// nothing for any other resource, or if an output uses that address already.
Design withBalancerOutput(Design design, const ElementId &added);

/// The outputs of withBalancerOutput() that would be wrong without those resources. An output whose
/// value or description was edited is not among them.
QSet<ElementId> balancerOutputsOf(const Design &design, const QSet<ElementId> &resources);

} // namespace hearth
