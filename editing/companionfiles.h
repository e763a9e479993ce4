#pragma once

#include "importers/import.h"

namespace hearth::editing {

/// The files inside a folder of HCL that its design is not made of, and that OpenTofu may need:
/// the providers' lock, and whatever a path from `path.module` or `path.root` can lead to.
QStringList companionFilesOf(const SourceFiles &source);

/// Whether its owner keeps a file of the source from git, or from other users.
bool isKeptPrivate(const SourceFiles &source, const QString &path);

} // namespace hearth::editing
