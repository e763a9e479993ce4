#pragma once

#include "core/text/result.h"

namespace hearth {

/// Replaces a leading `~/`, as a shell would.
QString expandHome(const QString &path);

/// Reads UTF-8, or the encoding that a byte order mark names. Lines end in "\n".
Result<QString> readTextFile(const QString &path);

/// Writes UTF-8. The old content stays whole if writing fails.
Result<> writeTextFile(const QString &path, const QString &text);

} // namespace hearth
