#include "exporters/hcl/hclblock.h"

#include "core/expression/printer.h"
#include "core/text/escape.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace hearth {
namespace {

using namespace expr;

QString valueCode(const Expression &value, const HclIndent &indent);

/// The paragraphs of a body: first all one-line attributes, aligned, then each longer one alone.
QStringList attributeParagraphs(const Map &attributes, const HclIndent &indent)
{
    QList<std::pair<QString, QString>> lines;
    QStringList paragraphs;
    qsizetype widest = 0;
    for (const auto &[name, value] : attributes.entries) {
        const QString key = printKey(name);
        // How wide `tofu fmt` takes other scripts to be depends on its version of Unicode.
        const bool ascii = key.toUtf8().size() == key.size();
        if (const QString code = writeHclValue(name, value, indent);
            code.contains('\n') || !ascii) {
            paragraphs << indent.current + key + " = " + code + '\n';
        } else {
            lines.append({key, code});
            widest = std::max(widest, key.size());
        }
    }

    QString aligned;
    for (const auto &[key, code] : lines)
        aligned += indent.current + key + QString(widest - key.size(), ' ') + " = " + code + '\n';
    if (!aligned.isEmpty())
        paragraphs.prepend(aligned);
    return paragraphs;
}

std::optional<QString> heredoc(const Expression &value, const HclIndent &indent)
{
    if (!value.as<Text>() && !value.as<Template>())
        return {};
    const QString body = printHeredocBody(value);
    // Indentation is stripped by characters as they are seen, and marks and some letters join the
    // last space.
    const auto joinsIndent
        = [](const QString &line) { return !line.isEmpty() && line[0].unicode() > 127; };
    if (!suitsTextBlock(body) || std::ranges::any_of(body.split('\n'), joinsIndent))
        return {};

    const bool endsLine = body.endsWith('\n');
    const QString marker
        = uniqueName("EOT", [&](const QString &word) { return body.contains(word); });
    QString code = "<<-" + marker + '\n';
    // Blank lines are not stripped, so they must not be indented.
    for (const QString &line : body.chopped(endsLine ? 1 : 0).split('\n'))
        code += (line.trimmed().isEmpty() ? line : indent.deeper().current + line) + '\n';
    code += indent.current + marker;
    return endsLine ? code : "chomp(" + code + '\n' + indent.current + ')';
}

QString valueCode(const Expression &value, const HclIndent &indent)
{
    constexpr qsizetype widestList = 72;

    if (const auto text = heredoc(value, indent))
        return *text;
    if (const auto *map = value.as<Map>(); map && !map->entries.isEmpty())
        return "{\n" + attributeParagraphs(*map, indent.deeper()).join('\n') + indent.current + '}';

    QString code = printExpression(value);
    if (value.as<List>() && value.items().size() > 1 && code.size() > widestList) {
        code = "[\n";
        for (const Expression &item : value.items())
            code += indent.deeper().current + printExpression(item) + ",\n";
        code += indent.current + ']';
    }
    return code;
}

QString blockCode(const HclBlock &block, const HclIndent &indent)
{
    QString code = commentLines(block.comment, indent.current) + indent.current;
    code += block.type;
    for (const QString &label : block.labels)
        code += ' ' + printExpression(Text{label});

    const HclIndent inner = indent.deeper();
    QStringList paragraphs
        = attributeParagraphs(block.leading, inner) + attributeParagraphs(block.attributes, inner);
    for (const HclBlock &nested : block.blocks)
        paragraphs << blockCode(nested, inner);
    if (!block.dependsOn.isEmpty())
        paragraphs += attributeParagraphs({{{"depends_on", List{block.dependsOn}}}}, inner);
    return code
        + (paragraphs.isEmpty() ? " {}\n"
                                : " {\n" + paragraphs.join('\n') + indent.current + "}\n");
}

} // namespace

QString writeHclValue(const QString &name, const Expression &value, const HclIndent &indent)
{
    // Variables and outputs allow no function in these, and a heredoc may need one.
    const bool quoted = (value.as<Text>() || (name == "default" && value.as<Map>()))
        && (name == "description" || name == "default" || name == "error_message");
    return quoted ? printExpression(value) : valueCode(value, indent);
}

QString writeHclBlock(const HclBlock &block, const HclIndent &indent)
{
    return blockCode(block, indent);
}

QString writeAssignments(const Map &values)
{
    Map lines;
    for (const auto &[name, value] : values.entries)
        lines.set(name, Name{printExpression(value)});
    return attributeParagraphs(lines, {}).join("");
}

MappedText writeHcl(const std::vector<HclBlock> &blocks)
{
    MappedText out;
    for (const HclBlock &block : blocks) {
        if (out.lineCount() > 0)
            out.append("\n");
        const int start = out.lineCount();
        out.append(blockCode(block, {}));
        out.claim(block.owner, start);
    }
    return out;
}

} // namespace hearth
