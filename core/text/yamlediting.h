#pragma once

#include "core/text/result.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// What an edit does to a value that several places share through an anchor.
enum class AnchorEdit {
    OnlyHere, ///< The other places keep the value that they have.
    Everywhere, ///< It is made in the anchor's value.
};

/// Edits the text as little as possible so that it parses as `wanted`, and verifies the result.
/// `root` is the text's syntax tree. A node of `wanted` with the range of an existing node counts
/// as that node, and keeps its comments.
Result<QString> editYaml(const QString &text, const YamlNode &root, const YamlNode &wanted,
                         AnchorEdit anchors = AnchorEdit::OnlyHere);

/// The text with another value at the end of a path of keys and positions, or without that entry.
/// Maps on the way are made if need be.
Result<QString> withYamlValue(const QString &text, const QStringList &path,
                              const std::optional<YamlNode> &value);

/// An edit that cannot be written into a file.
Diagnostic refusedEdit(const QString &summary, const QString &remedy = {});

} // namespace hearth
