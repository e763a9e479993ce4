#include "exporters/hcl/hclnative.h"

#include "core/deployment/arguments.h"
#include "core/expression/valuetype.h"

namespace hearth::hcl {

using namespace expr;

namespace {

/// Records that a condition may leave out become one dynamic block, which keeps their order.
HclBlock guardedBlocks(const QString &type, const QList<Expression> &records)
{
    QMap<QString, qsizetype> fields;
    for (const Expression &record : records) {
        for (const auto &[name, value] :
             (record.as<Conditional>() ? record.as<Conditional>()->then : record).entries())
            ++fields[name];
    }
    HclBlock content{"content"};
    for (const auto &[name, uses] : fields.asKeyValueRange()) {
        const Expression field = Name{type + ".value." + name};
        content.attributes.set(name, uses == records.size() ? field : Call{"try", {field, {}}});
    }
    return {.type = "dynamic",
            .labels = {type},
            .attributes = {{{"for_each", joinedItems(records)}}},
            .blocks = {content}};
}

HclBlock dynamicBlock(const QString &type, const For &loop)
{
    const Expression body = substituted(substituted(loop.body, loop.key, Name{loop.value + ".key"}),
                                        loop.value, Name{loop.value + ".value"});
    HclBlock block{.type = "dynamic",
                   .labels = {type},
                   .attributes = {{{"for_each", loop.collection}}},
                   .blocks = {{"content"}}};
    if (loop.value != type)
        block.attributes.set("iterator", Name{loop.value});
    addNative(block.blocks.front(), body);
    return block;
}

} // namespace

void addNative(HclBlock &block, const Expression &entries)
{
    for (const auto &[key, value] : entries.entries()) {
        if (key == native::labels) {
            for (const Expression &label : value.items())
                block.labels << literalOf<QString>(label).value_or("");
        } else if (NativeKey(key).isBlock()) {
            std::ranges::move(blocksOf(NativeKey(key).word(), value.items()),
                              std::back_inserter(block.blocks));
        } else if (key == "depends_on") {
            block.dependsOn += value.items();
        } else if (value.isNull() && key != "default") {
            block.attributes.take(key);
        } else if (!NativeKey(key).isBeside()) {
            block.attributes.set(key, value);
        }
    }
}

std::vector<HclBlock> blocksOf(const QString &type, const QList<Expression> &records)
{
    if (std::ranges::any_of(records, &Expression::as<Conditional>))
        return {guardedBlocks(type, records)};
    std::vector<HclBlock> blocks;
    for (const Expression &record : records) {
        if (const auto *loop = record.as<For>())
            blocks.push_back(dynamicBlock(type, *loop));
        else
            addNative(blocks.emplace_back(HclBlock{type}), record);
    }
    return blocks;
}

} // namespace hearth::hcl
