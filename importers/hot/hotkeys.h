#pragma once

#include "importers/importer.h"

// The keys that Heat refuses, and for which a design has no place.
namespace hearth::hot {

void reportOtherKeys(Importer &importer, const QString &path, const YamlNode &map,
                     const QStringList &known, Severity severity);
/// Reports what the template's version does not have yet, groups of parameters that do not fit, and
/// sections that have slipped into the description.
void checkKeysOfVersion(Importer &importer, const QString &path, const YamlNode &root,
                        const QString &version);

} // namespace hearth::hot
