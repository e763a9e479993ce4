#pragma once

#include "core/text/result.h"

namespace hearth {

/// The old content stays whole if writing fails.
Result<> writeFile(const QString &path, const QByteArray &bytes);
/// The same, in UTF-8.
Result<> writeTextFile(const QString &path, const QString &text);
/// Replaces whatever is at `to` in one step. A link there is replaced, not followed.
Result<> moveFile(const QString &from, const QString &to);
/// If it is missing, makes a folder that only its owner may enter.
void makePrivateFolder(const QString &path);
Diagnostic unwritable(const QString &path, const QString &reason);

} // namespace hearth
