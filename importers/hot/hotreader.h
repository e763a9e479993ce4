#pragma once

#include "importers/hot/hotenvironment.h"

namespace hearth::hot {

inline const QString versionKey = "heat_template_version";

/// A root template, with those that it nests. Throws if the file is no template.
Module readTemplate(Importer &importer, Environments &environments, const QString &path);

} // namespace hearth::hot
