#pragma once

#include "core/text/yamlwriter.h"

// How a text that readYamlSyntax() has read is laid out.
namespace hearth {

/// The style that most of the text has.
YamlStyle styleOf(const QString &text, const YamlNode &root);

/// Where a node's value starts, after its anchor and its tag.
qsizetype contentStart(const QString &text, const YamlNode &node);
/// Empty if the node defines none.
QString anchorOf(const QString &text, const YamlNode &node);
/// Whether it is a list or a map without brackets.
bool isBlockCollection(const QString &text, const YamlNode &node);
/// Where a child's key or, in a list without brackets, its dash stands.
qsizetype startOfEntry(const QString &text, const YamlNode &parent, const YamlNode &child);

} // namespace hearth
