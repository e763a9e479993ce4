#pragma once

#include "core/text/result.h"
#include "core/text/storedtext.h"

namespace hearth {

enum class LineEnds { Unified, Kept };

/// Reads UTF-8, or the encoding that a byte order mark names. Unified lines end in "\n".
Result<QString> readTextFile(const QString &path, LineEnds lineEnds = LineEnds::Unified);

Result<StoredText> readStoredText(const QString &path);

} // namespace hearth
