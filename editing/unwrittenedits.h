#pragma once

#include "core/model/design.h"
#include "core/text/result.h"

namespace hearth::editing {

/// For an edit that leaves a source's text as it is. That is right for an empty value, a name that
/// only the picture shows, or an existing object that nothing uses yet. Anything else would be lost
/// on saving, and is refused.
Result<> checkNeedsNoText(const Design &before, const Design &after);

} // namespace hearth::editing
