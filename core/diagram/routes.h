#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

struct Routed {
    Diagram diagram;
    bool isCrowded = false; ///< Some label lies on a wire or a node.
};

/// Leads all wires at right angles around cards, headings, labels and each other, and places their
/// labels. Those of one bundle form a tree. A wire for which no way is found is left to pathOf().
Routed withRoutes(Diagram diagram);

} // namespace hearth
