#pragma once

#include "exporters/hcl/hclblock.h"

namespace hearth::hcl {

/// Adds the arguments and nested blocks of a `native` map, whose references are names already. A
/// null takes an argument away, unless it is a `default`.
void addNative(HclBlock &block, const Expression &entries);

/// The blocks for a list of records: maps, maps that a condition may leave out, and loops.
std::vector<HclBlock> blocksOf(const QString &type, const QList<Expression> &records);

} // namespace hearth::hcl
