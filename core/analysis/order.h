#pragma once

#include "core/deployment/lowering.h"

namespace hearth {

struct CreationOrder {
    /// Each wave needs only those before it. Look-ups and inlined rules are not created, so are in
    /// none; nor is what a cycle holds up.
    QList<QList<ElementId>> waves;
    /// Paths on which each resource waits for the next, and the last for the first.
    QList<QList<ElementId>> cycles;
};

CreationOrder creationOrder(const Lowered &lowered);

} // namespace hearth
