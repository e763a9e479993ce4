#pragma once

#include "core/model/design.h"
#include "core/text/yamlreader.h"

/// The cases of `tests/cases` and `tests/changes`.
namespace hearth::test {

/// By name. The folder is one of `tests`.
QMap<QString, YamlNode> casesIn(const QString &folder);

/// With the first or the second of each `«first¦second»`.
Design designOfCase(const YamlNode &node, bool first);

} // namespace hearth::test
