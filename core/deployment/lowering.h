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
    /// Those that Heat adds to an imported template, which is written back without them.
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

/// Takes any design, however wrong: passes leave alone what they do not understand.
LoweredDesign lower(const Design &design, Target target);

/// The same for an unrolled design, short of the last touches that only a writer needs.
Lowered lowerUnrolled(const Design &unrolled, Target target);

/// Turns each link into the value that the tool wants there, and that is null if its target is
/// left out.
void spellLinks(Lowered &lowered);

/// Whether the tool is asked to find an existing object. If not, its name or id stands for it.
bool isLookedUp(const Module &module, const Resource &existing, Target target);

} // namespace hearth
