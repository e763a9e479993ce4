#pragma once

#include "editing/writtensource.h"

namespace hearth::editing {

/// Each value of a module or a block, by the path that leads to it.
using Facts = QHash<QString, QString>;

Facts factsOfBlock(const HclBlock &block);

/// Compares what was read back from the patched files with what was wanted. Returns the first place
/// where they differ, such as “web/flavor”, or nothing.
///
/// Hearth may spell what it reads back differently from what it wrote. That does not count if the
/// text says exactly what was wanted, or if neither the text nor the design changed.
std::optional<QString> firstDifference(const WrittenTexts &before, const WrittenSource &wanted,
                                       const WrittenTexts &readBack);

} // namespace hearth::editing
