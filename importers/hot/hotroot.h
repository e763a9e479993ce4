#pragma once

#include "importers/importer.h"

namespace hearth::hot {

/// The one template in a folder that is its root. Throws a Diagnostic if that is not clear.
QString rootTemplateIn(Files &files, const QString &folder);

/// Reads a template and those nested in it. Throws a Diagnostic if the file is no template at all.
Module readRoot(Importer &importer, const QString &path, const QStringList &environments);

} // namespace hearth::hot
