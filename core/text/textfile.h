#pragma once

#include "core/text/result.h"

namespace hearth {

/// Replaces a leading `~/`, as a shell would.
QString expandHome(const QString &path);

/// Whether the path stays inside a folder, and names neither a tool's state nor Git's.
bool isExportablePath(const QString &path);

enum class LineEnds { Unified, Kept };

/// Reads UTF-8, or the encoding that a byte order mark names. Unified lines end in "\n".
Result<QString> readTextFile(const QString &path, LineEnds lineEnds = LineEnds::Unified);

/// Writes UTF-8. The old content stays whole if writing fails.
Result<> writeTextFile(const QString &path, const QString &text);

} // namespace hearth
