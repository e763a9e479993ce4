#pragma once

#include "core/diagram/diagram.h"

namespace hearth {

struct Selection {
    QList<ElementId> elements = {}; ///< Nodes, folded resources, parameters or outputs.
    std::optional<Link> link = {}; ///< A wire that stands for no resource.

    bool isEmpty() const { return elements.isEmpty() && !link; }
    bool operator==(const Selection &) const = default;
};

} // namespace hearth
