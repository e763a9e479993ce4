#pragma once

#include "core/deployment/lowering.h"

namespace hearth {

struct CreationOrder {
    /// Each wave depends only on earlier waves. Look-ups and inlined rules are not created, so they
    /// are in no wave; nor is anything that a cycle blocks.
    QList<QList<ElementId>> waves;
    /// Paths on which each resource waits for the next, and the last for the first.
    QList<QList<ElementId>> cycles;
};

CreationOrder creationOrder(const Lowered &lowered);

} // namespace hearth
