#pragma once

#include "core/model/design.h"
#include "core/text/result.h"

namespace hearth::editing {

/// Checks an edit that changes no source text. That is fine for an empty value, a name that only
/// the canvas shows, or an existing object that nothing uses yet. Any other such edit would be lost
/// on saving, and is refused.
Result<> checkNeedsNoText(const Design &before, const Design &after);

} // namespace hearth::editing
