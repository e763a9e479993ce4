#pragma once

#include "core/model/design.h"

#include <QDir>

namespace hearth {

/// Reads a script from a file in or below `folder`. Other paths are refused, so that a design from
/// a stranger cannot pull the user's files into an export.
Result<Expression> readLinkedFile(const Module &module, const QDir &folder, const QString &path);

/// Refreshes the design's copies of the files that it names. Where one cannot be read, the copy
/// stays, and the reason is left for validation to report.
Design withLinkedFiles(Design design, const QDir &folder);

/// The paths of those files.
QStringList linkedFilesOf(const Design &design, const QDir &folder);

/// Restores the earlier design's own copies of its scripts from `asWritten`, where re-reading the
/// files would make it look the same as `later`. It was deployed from those copies, whatever the
/// files say today.
Design withOwnScripts(Design earlier, const Design &asWritten, const Design &later);

} // namespace hearth
