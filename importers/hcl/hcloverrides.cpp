#include "importers/hcl/hcloverrides.h"

namespace hearth::hcl {

namespace {

/// If both have a block of that type, the later one's moves into the earlier one's.
void mergeInnerBlock(const QString &type, Block &earlier, Block &later)
{
    const auto own = std::ranges::find(earlier.blocks, type, &Block::type);
    const auto other = std::ranges::find(later.blocks, type, &Block::type);
    if (own == earlier.blocks.end() || other == later.blocks.end())
        return;
    applyOverride(*own, *other);
    later.blocks.erase(other);
}

} // namespace

void applyOverride(Block &block, Block other)
{
    // This one block is merged argument by argument. Any other is replaced.
    mergeInnerBlock("lifecycle", block, other);
    for (const Assignment &attribute : other.attributes) {
        block.attributes.removeIf(
            [&](const Assignment &old) { return old.name == attribute.name; });
        block.attributes.append(attribute);
    }
    std::erase_if(block.blocks, [&](const Block &old) {
        return std::ranges::count(other.blocks, old.type, &Block::type) > 0;
    });
    block.blocks.insert(block.blocks.end(), other.blocks.begin(), other.blocks.end());
}

void overruleSettings(Block &earlier, Block &later)
{
    const auto keepsState
        = [](const Block &block) { return block.type == "backend" || block.type == "cloud"; };
    if (std::ranges::any_of(later.blocks, keepsState))
        std::erase_if(earlier.blocks, keepsState);
    earlier.attributes.removeIf([&](const Assignment &old) {
        return std::ranges::count(later.attributes, old.name, &Assignment::name) > 0;
    });
    // A module has one such block, in which each provider is overruled on its own.
    mergeInnerBlock("required_providers", earlier, later);
}

} // namespace hearth::hcl
