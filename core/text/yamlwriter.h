#pragma once

#include "core/text/mappedtext.h"
#include "core/text/yamlnode.h"

namespace hearth {

struct YamlStyle {
    int step = 2; ///< How far a map is indented.
    int dashStep = 2; ///< How far the dashes of a list are, which may be not at all.
    bool spacedBraces = true;
    QChar quote = '"';
    bool quotesAll = false;
};

/// Writes a map or a list so that YAML 1.1 and 1.2 readers both get every string back exactly.
MappedText writeYaml(const YamlNode &root, const YamlStyle &style = {}, const QString &indent = {});

/// A value on one line. `inFlow` says that it stands in brackets.
QString writeYamlLine(const YamlNode &node, const YamlStyle &style, bool inFlow);

/// A value of JSON, over several lines. The first has no indentation.
QString writeJsonLines(const YamlNode &node, const YamlStyle &style, const QString &indent);

} // namespace hearth
