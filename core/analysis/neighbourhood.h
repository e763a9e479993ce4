#pragma once

#include "core/model/design.h"
#include "core/text/diagnostic.h"

namespace hearth {

/// The part of a design around an edit: what was changed, all that depends on that, and what the
/// rules need in order to judge those. Checking it takes a time that follows the edit, and not the
/// size of the design.
class Neighbourhood
{
public:
    /// Nothing if the edit is one of the design as a whole, such as of its settings, or if it
    /// reaches more resources than `most`.
    static std::optional<Neighbourhood> of(const Design &before, const Design &after,
                                           qsizetype most);

    /// The findings after the edit, given those of the whole design before it. New ones have no
    /// fix, which may need the whole design.
    Diagnostics update(const Diagnostics &findings,
                       const std::function<Diagnostics(const Design &)> &check) const;

    // The part, as designs of their own.
    Design before;
    Design after;
};

} // namespace hearth
