#pragma once

#include "core/deployment/dependencygraph.h"
#include "core/model/design.h"
#include "core/text/diagnostic.h"

#include <QSet>

namespace hearth {

/// One template or module, as one tool will receive it.
struct Lowered {
    Target target;
    Design design;
    DependencyGraph dependencies = {};
    /// The dependencies that Heat adds to an imported template by itself. They are not written
    /// back.
    DependencyGraph unwritten = {};
    /// Security group rules that are written inside their group.
    QSet<ElementId> inlined = {};

    /// The drawn element under whose name this one is reported.
    ElementId origin(const ElementId &id) const
    {
        const Resource *resource = design.resources.find(id);
        return resource ? resource->drawn() : id;
    }
};

/// A whole design, as one tool will receive it.
struct LoweredDesign : Lowered {
    /// The modules that it uses and, for HOT, a module for the members of each repeat. Each refers
    /// to nothing outside itself; its uses set its parameters in their `arguments`.
    std::vector<Lowered> modules = {};
    Diagnostics diagnostics = {}; ///< Of converting it, and of what the tool cannot do safely.

    const Lowered &module(const ElementId &id) const;
    /// The root, and then the modules.
    QList<const Lowered *> scopes() const;
};

/// Accepts any design, however wrong: each pass skips what it does not understand.
LoweredDesign lower(const Design &design, Target target);

/// Like lower(), for an unrolled design. It skips the final passes that only the writers need.
Lowered lowerUnrolled(const Design &unrolled, Target target);

/// Replaces each link by the value that the tool expects there. The value is null when the target's
/// condition is false.
void spellLinks(Lowered &lowered);

/// Whether the export looks an existing object up. If not, its name or id is written in place.
bool isLookedUp(const Module &module, const Resource &existing, Target target);

} // namespace hearth
