#include "editing/hcl/hclfile.h"

#include "core/expression/printer.h"
#include "editing/hcl/hclalignment.h"
#include "importers/hcl/hclbinder.h"
#include <QRegularExpression>

namespace hearth::editing {

HclFile::HclFile(const QString &path, const QString &text)
    : path(path)
    , text(text)
    , parsed(hcl::parseFile(path, text))
    , step("  ")
{
    for (const hcl::Block &block : parsed.body.blocks) {
        const qsizetype inner = block.attributes.value(0).range.start;
        if (!block.attributes.isEmpty() && startsLine(text, inner)
            && !indentOfLine(text, inner).isEmpty()) {
            step = indentOfLine(text, inner);
            break;
        }
    }
}

QString HclFile::edited() const
{
    QList<TextRange> parts;
    for (const hcl::Block &block : parsed.body.blocks)
        parts << block.range;
    if (parts.isEmpty() && !parsed.body.attributes.isEmpty())
        parts << parsed.body.range;

    TextEdits all = edits;
    for (const TextRange part : std::as_const(parts)) {
        TextEdits inside;
        all.removeIf([&](const TextEdit &edit) {
            const bool isBeside = edit.range.isEmpty()
                && (edit.range.start == part.start || edit.range.start == part.end);
            if (!part.contains(edit.range) || (part != parsed.body.range && isBeside))
                return false;
            inside.append(
                {{edit.range.start - part.start, edit.range.end - part.start}, edit.text});
            return true;
        });
        if (inside.isEmpty())
            continue;
        const QString before = part.of(text);
        const QString after = withEdits(before, inside);
        all.append(
            {part, withAlignedColumns(before) == before ? withAlignedColumns(after) : after});
    }
    return withEdits(text, all);
}

HclBlock asWritten(const hcl::Block &block)
{
    HclBlock result{block.type, block.labels};
    for (const Assignment &attribute : block.attributes)
        result.attributes.entries.append({attribute.name, attribute.value});
    for (const hcl::Block &nested : block.blocks)
        result.blocks.push_back(asWritten(nested));
    return result;
}

expr::Map argumentsOfBlock(const HclBlock &block)
{
    expr::Map all{block.leading.entries + block.attributes.entries};
    if (!block.dependsOn.isEmpty())
        all.set("depends_on", expr::List{block.dependsOn});
    return all;
}

QString meaningOfCode(const Expression &value)
{
    static const QRegularExpression number(R"(\A-?\d)");
    return printExpression(value.rewritten([](const Expression &node) -> Expression {
        // A name may hold a number as that was typed.
        if (const auto *name = node.as<expr::Name>(); name && name->name.contains(number))
            return hcl::unquoted(expr::Text{name->name});
        return node.as<expr::Map>() ? sortedByKey(*node.as<expr::Map>()) : hcl::withoutChomp(node);
    }));
}

bool saySame(const HclBlock &a, const HclBlock &b)
{
    return std::tie(a.type, a.labels, a.leading, a.attributes, a.dependsOn)
        == std::tie(b.type, b.labels, b.leading, b.attributes, b.dependsOn)
        && std::ranges::equal(a.blocks, b.blocks, saySame);
}

} // namespace hearth::editing
