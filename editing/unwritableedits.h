#pragma once

#include "importers/import.h"

namespace hearth::editing {

/// Refuses an edit of the source's design whose text would mean something else, although Hearth
/// could write some.
Result<> checkCanBeWritten(const Import &source, const Design &edited);

} // namespace hearth::editing
