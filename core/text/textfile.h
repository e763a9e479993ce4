#pragma once

#include "core/text/result.h"
#include "core/text/storedtext.h"

namespace hearth {

/// Replaces a leading `~/`, as a shell would.
QString expandHome(const QString &path);

/// Whether the path stays inside a folder, and names neither a tool's state nor Git's.
bool isExportablePath(const QString &path);

/// The way from the folder to the file, with symbolic links followed, if the file lies outside.
std::optional<QString> wayOutOf(const QString &folder, const QString &path);

enum class LineEnds { Unified, Kept };

/// Reads UTF-8, or the encoding that a byte order mark names. Unified lines end in "\n".
Result<QString> readTextFile(const QString &path, LineEnds lineEnds = LineEnds::Unified);

Result<StoredText> readStoredText(const QString &path);

/// The old content stays whole if writing fails.
Result<> writeFile(const QString &path, const QByteArray &bytes);
/// The same, in UTF-8.
Result<> writeTextFile(const QString &path, const QString &text);
/// Replaces whatever is at `to` in one step. A link there is replaced, not followed.
Result<> moveFile(const QString &from, const QString &to);
/// If it is missing, makes a folder that only its owner may enter.
void makePrivateFolder(const QString &path);
Diagnostic unwritable(const QString &path, const QString &reason);

/// The same for all texts that differ only in their line ends.
QString digestOf(const QString &text);
/// The first marker that a merge has left in the text.
std::optional<Diagnostic> mergeConflictIn(const QString &text);

} // namespace hearth
