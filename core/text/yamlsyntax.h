#pragma once

#include "core/text/result.h"
#include "core/text/yamlnode.h"

#include <QMap>

namespace hearth {

struct YamlSyntax {
    YamlNode root; ///< Each node has its range.
    QMap<int, QString> comments; ///< Without their marks, by line.
};

/// As readYaml(), for text that may be edited in place. It uses libyaml, which is Heat's own parser
/// and gives both ends of each node.
Result<YamlSyntax> readYamlSyntax(const QString &text, Diagnostics *warnings = nullptr,
                                  size_t deepestNesting = 64);

} // namespace hearth
