#pragma once

#include "core/text/yamlnode.h"
#include "importers/hot/hotenvironment.h"

namespace hearth::hot {

/// Reads the sections `parameters` and `parameter_groups`, with the values that the environments
/// give.
void readParameters(Importer &importer, const YamlNode &root, const QString &file,
                    const Environments &environments, Module &into);

} // namespace hearth::hot
