#pragma once

#include "core/model/design.h"
#include "core/text/diagnostic.h"

namespace hearth::conversion {

struct Conversion {
    /// Uses only catalog kinds and properties, except for resources and values that could not be
    /// converted.
    Design design;
    Diagnostics diagnostics; ///< What the other format cannot have, or gets differently.
};

/// Converts an imported design into one that the other format can express. Any other design is
/// returned unchanged.
Conversion convert(const Design &design);

/// Expands an imported design's named values, files, templates and computed repeats, using the
/// parameters' defaults. It stays in its own format, and keeps its native parts.
Design workedOut(const Design &design);

/// Removes what could not be converted, and leaves a “HEARTH GAP” marker in each place.
Design withGapsMarked(Design converted, Target target);

} // namespace hearth::conversion
