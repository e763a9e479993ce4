#pragma once

#include "core/model/design.h"

#include <QDir>

namespace hearth {

/// Reads a script from a file, which must be in or below the folder: a design from elsewhere must
/// not be able to put any file of its reader's into an export.
Result<Expression> readLinkedFile(const Module &module, const QDir &folder, const QString &path);

/// Refreshes the design's copies of the files that it names. Where one cannot be read, the copy
/// stays, and the reason is left for validation to report.
Design withLinkedFiles(Design design, const QDir &folder);

} // namespace hearth
