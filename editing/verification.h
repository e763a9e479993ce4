#pragma once

#include "editing/writtensource.h"

namespace hearth::editing {

/// Each value of a module or a block, by the path that leads to it.
using Facts = QHash<QString, QString>;

Facts factsOfBlock(const HclBlock &block);

/// Compares what was read back from patched files with what was wanted. It gives a place at which
/// they differ, such as “web/flavor”, or nothing.
///
/// Hearth may spell what it reads back in another way than what it wrote. That is no difference
/// where the text says just what was wanted, or where neither the text nor the design has changed.
std::optional<QString> firstDifference(const WrittenTexts &before, const WrittenSource &wanted,
                                       const WrittenTexts &readBack);

} // namespace hearth::editing
