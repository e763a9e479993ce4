#pragma once

#include "core/text/mappedtext.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// Writes a map so that YAML 1.1 and 1.2 readers both get every string back exactly.
MappedText writeYaml(const YamlNode &root);

} // namespace hearth
