#pragma once

#include "core/text/result.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// Reads one document of YAML or JSON, expanding aliases and merge keys. A repeated key is an
/// error or, given a place for warnings, wins over the earlier one as it does in Heat.
Result<YamlNode> readYaml(const QString &text, Diagnostics *warnings = nullptr,
                          size_t deepestNesting = 64);

} // namespace hearth
