#pragma once

#include "importers/import.h"

namespace hearth::editing {

/// Refuses an edit that Hearth could write into the source, but that would mean something else
/// there.
Result<> checkCanBeWritten(const Import &source, const Design &edited);

} // namespace hearth::editing
