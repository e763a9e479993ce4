#pragma once

#include "core/text/result.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// Reads one document, expanding aliases and merge keys. A repeated key is an error.
Result<YamlNode> readYaml(const QString &text);

} // namespace hearth
