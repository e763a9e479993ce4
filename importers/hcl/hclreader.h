#pragma once

#include "importers/importer.h"

namespace hearth::hcl {

/// The files of the module in a folder, those that override others last.
QStringList configurationIn(const Files &files, const QString &folder);

/// Reads the module in a folder, or the one that a file belongs to, and the local modules that it
/// uses. Throws a Diagnostic if there is none.
Module readRoot(Importer &importer, const QString &path, const QStringList &valueFiles);

} // namespace hearth::hcl
