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

/// The paths of those files.
QStringList linkedFilesOf(const Design &design, const QDir &folder);

/// An earlier design was made from its own copy of each script, whatever the file says today. This
/// gives it back the copies of `asWritten`, where it would otherwise seem the same as `later`.
Design withOwnScripts(Design earlier, const Design &asWritten, const Design &later);

} // namespace hearth
