#pragma once

#include "core/model/design.h"

namespace hearth {

/// How two versions of a module differ, apart from their layouts. It takes microseconds where they
/// share their unchanged elements, so each consumer works it out from the version that it last saw.
struct ChangeSet {
    ChangeSet(const Module &before, const Module &after);

    // Those that were added, removed or edited.
    QSet<ElementId> resources;
    QSet<ElementId> parameters;
    QSet<ElementId> outputs;
    /// False if it is another module, its resources were reordered, or its own fields differ.
    bool isLocal;
};

/// Whether the two differ in nothing but their outputs, their layouts and single values, such as a
/// flavor: they have the same resources under the same names, linked and repeated alike.
bool haveSameStructure(const Module &a, const Module &b);

} // namespace hearth
