#pragma once

#include "core/text/diagnostic.h"
#include "core/text/yamlnode.h"

/// Checked access to a YAML tree, for readers that run inside attempt(): each function throws a
/// Diagnostic if the node has the wrong shape. Null counts as an empty value of every shape.
namespace hearth::yaml {

[[noreturn]] void fail(const YamlNode &node, const QString &summary, const QString &remedy);

QString text(const YamlNode &node);
QStringList texts(const YamlNode &node);
bool flag(const YamlNode &node);
int integer(const YamlNode &node, int fallback = 0);
const std::vector<YamlNode> &items(const YamlNode &node);
const std::vector<YamlNode> &entries(const YamlNode &node);

/// Checks that the node is a map with no other keys.
void allowKeys(const YamlNode &node, const QStringList &keys);
/// The same, and makes no list unless it fails.
void allowKeys(const YamlNode &node, std::initializer_list<const char *> keys);
const YamlNode &required(const YamlNode &map, const QString &key);
/// The position of the node's text among the words; 0 for null.
int choice(const YamlNode &node, const QStringList &words);

} // namespace hearth::yaml
