#include "importers/hcl/hcloverrides.h"

namespace hearth::hcl {

void applyOverride(Block &block, Block other)
{
    // This one block is merged argument by argument. Any other is replaced.
    const auto lifecycleOf = [](Block &holder) {
        return std::ranges::find(holder.blocks, QString("lifecycle"), &Block::type);
    };
    if (const auto own = lifecycleOf(block), later = lifecycleOf(other);
        own != block.blocks.end() && later != other.blocks.end()) {
        applyOverride(*own, *later);
        other.blocks.erase(later);
    }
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
    const auto requirementsOf = [](Block &holder) {
        return std::ranges::find(holder.blocks, QString("required_providers"), &Block::type);
    };
    if (const auto own = requirementsOf(earlier), other = requirementsOf(later);
        own != earlier.blocks.end() && other != later.blocks.end()) {
        applyOverride(*own, *other);
        later.blocks.erase(other);
    }
}

} // namespace hearth::hcl
