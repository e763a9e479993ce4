#pragma once

#include <QString>

#include <optional>

namespace hearth {

/// Replaces a leading `~/`, as a shell would.
QString expandHome(const QString &path);

/// Whether the path stays inside a folder, and names neither a tool's state nor Git's.
bool isExportablePath(const QString &path);

/// The way from the folder to the file, with symbolic links followed, if the file lies outside.
std::optional<QString> wayOutOf(const QString &folder, const QString &path);

} // namespace hearth
