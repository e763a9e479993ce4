#pragma once

#include "core/model/design.h"
#include "core/text/diagnostic.h"

namespace hearth::conversion {

struct Conversion {
    /// In the catalog's terms, but for native resources and the values that are marked as gaps.
    Design design;
    Diagnostics diagnostics; ///< What the other format cannot have, or gets differently.
};

/// An imported design without the peculiarities of its source, fit for the other format. Any other
/// design comes back as it is.
Conversion convert(const Design &design);

/// An imported design with its named values, files, templates and computed repeats spelled out for
/// the parameters' defaults. It stays in its own format, and keeps all that is native.
Design workedOut(const Design &design);

/// Takes out what could not be converted, and leaves marks in its place.
Design withGapsMarked(Design converted, Target target);

} // namespace hearth::conversion
