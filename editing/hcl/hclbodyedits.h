#pragma once

#include "editing/hcl/hclfile.h"

namespace hearth::editing {

/// A block in a file. A file's whole body is one too.
struct OwnBlock {
    HclFile *file;
    const hcl::Block *block;
};

/// Adds the edits that change a block's arguments and nested blocks from `before` to `after`. `own`
/// is the block, and then those that override it. Throws a Diagnostic if that cannot be done.
void editBody(const QList<OwnBlock> &own, const HclBlock &before, const HclBlock &after,
              bool searches);

/// Removes a block from its parent, with the comments right above it.
void removeBlock(const OwnBlock &block, const hcl::Block &parent);

} // namespace hearth::editing
