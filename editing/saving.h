#pragma once

#include "core/text/result.h"
#include "core/text/storedtext.h"

namespace hearth::editing {

/// Writes the files and removes the others, or else leaves every one as it was. A file keeps its
/// permissions, and a link stays a link.
Result<> writeAllOrNone(const StoredTexts &files, const QStringList &removed = {});

} // namespace hearth::editing
