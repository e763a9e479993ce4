#pragma once

#include "core/model/bindings.h"
#include "core/text/yamlnode.h"

namespace hearth {

/// The place of a property, whose problems are those of its value.
inline Place placeOfValue(const QString &file, const YamlNode &node)
{
    return {file, node.line, node.ownRange().isEmpty() ? node.keyRange : node.ownRange(),
            node.entryRange()};
}

/// The place of an element, whose problems are shown at its key.
inline Place placeOfEntry(const QString &file, const YamlNode &node)
{
    const TextRange first = node.children.empty() || !node.aliasRange.isEmpty()
        ? node.ownRange()
        : node.children.front().entryRange();
    return {file, node.line, node.keyRange.isEmpty() ? first : node.keyRange, node.entryRange()};
}

} // namespace hearth
