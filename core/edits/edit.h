#pragma once

#include "core/model/design.h"

namespace hearth {

/// An edit is a function of the design. Nobody writes its inverse: undo swaps snapshots.
using Edit = std::function<Design(Design)>;

/// The result of an edit that adds an element.
struct Added {
    Design design;
    ElementId id;
};

} // namespace hearth
