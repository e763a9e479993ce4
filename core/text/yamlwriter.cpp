#include "core/text/yamlwriter.h"

#include "core/text/escape.h"

#include <QRegularExpression>

namespace hearth {
namespace {

/// Whether every YAML reader takes the text for a string without quotes.
bool isPlainSafe(const QString &text, bool inFlow)
{
    static const QRegularExpression word(R"(\A[A-Za-z_]([\w./-]|::?\w)*\z)");
    static const QRegularExpression phrase(
        R"(\A[\p{L}_$]([\p{L}\w ./(){}$,;'@+=-]|::?\w)*(?<! )\z)");
    static const QRegularExpression ipv4(R"(\A\d+(\.\d+){3}(/\d+)?\z)");

    return ((inFlow ? word : phrase).match(text).hasMatch() || ipv4.match(text).hasMatch())
        && std::holds_alternative<QString>(YamlNode::literal(text).resolved());
}

QString quotedIfNeeded(const QString &text, const YamlStyle &style, bool inFlow)
{
    if (!style.quotesAll && isPlainSafe(text, inFlow))
        return text;
    const QString visible = QString(text).remove('"').remove('\\');
    if (style.quote == '\'' && backslashEscaped(visible) == visible)
        return '\'' + QString(text).replace('\'', "''") + '\'';
    return '"' + backslashEscaped(text) + '"';
}

/// With its colon. YAML lets a key of over 1,024 bytes stand only after a question mark.
QString keyOf(const YamlNode &node, const YamlStyle &style, bool inFlow, const QString &indent = {})
{
    constexpr qsizetype longest = 250;
    const QString key = quotedIfNeeded(node.key, style, inFlow);
    return key.size() <= longest ? key + ':' : "? " + key + (inFlow ? " " : '\n' + indent) + ':';
}

bool isBlock(const YamlNode &node)
{
    return !node.flow && !node.children.empty();
}

QString literalBlock(const QString &text, const QString &indent)
{
    const bool endsLine = text.endsWith('\n');
    QString result = endsLine ? "|\n" : "|-\n";
    for (const QString &line : text.chopped(endsLine ? 1 : 0).split('\n'))
        result += (line.isEmpty() ? "" : indent + line) + '\n';
    return result;
}

bool suitsLiteralBlock(const YamlNode &node)
{
    // Readers disagree about blank lines at the end of a block, and about tabs that start a line.
    static const QRegularExpression disputed(R"(\n\s+\z|\n\t)");
    return node.isScalar() && suitsTextBlock(node.text) && !node.text.contains(disputed);
}

/// `continued` says that a list's dash has already begun the first line.
void writeChildren(MappedText &out, const YamlNode &parent, const YamlStyle &style,
                   const QString &indent, bool continued)
{
    for (const YamlNode &child : parent.children) {
        const int step = parent.isList() ? 2 : child.isList() ? style.dashStep : style.step;
        const QString deeper = indent + QString(step, ' ');
        const bool first = &child == &parent.children.front();
        if (child.spaced && !first)
            out.append("\n");
        const int start = out.lineCount();
        const QString comment = child.comment.isEmpty() ? "" : "  # " + child.comment.simplified();
        out.append(first && continued ? "" : commentLines(child.notes, indent) + indent);
        out.append(parent.isMap() ? keyOf(child, style, false, indent) : "-");
        if (isBlock(child)) {
            out.append(parent.isList() ? " " : comment + '\n');
            writeChildren(out, child, style, deeper, parent.isList());
        } else if (suitsLiteralBlock(child)) {
            out.append(' ' + literalBlock(child.text, deeper));
        } else {
            out.append(' ' + writeYamlLine(child, style, false) + comment + '\n');
        }
        out.claim(child.owner, start);
    }
}

} // namespace

MappedText writeYaml(const YamlNode &root, const YamlStyle &style, const QString &indent)
{
    MappedText out;
    writeChildren(out, root, style, indent, false);
    return out;
}

QString writeYamlLine(const YamlNode &node, const YamlStyle &style, bool inFlow)
{
    if (node.isScalar() && node.plain)
        return node.text.isEmpty() ? "null" : node.text;
    if (node.isScalar())
        return quotedIfNeeded(node.text, style, inFlow);
    QStringList items;
    for (const YamlNode &child : node.children)
        items << (node.isMap() ? keyOf(child, style, true) + ' ' : "")
                + writeYamlLine(child, style, true);
    if (node.isList())
        return '[' + items.join(", ") + ']';
    const QString gap = style.spacedBraces && !items.isEmpty() ? " " : "";
    return '{' + gap + items.join(", ") + gap + '}';
}

QString writeJsonLines(const YamlNode &node, const YamlStyle &style, const QString &indent)
{
    if (node.children.empty())
        return writeYamlLine(node, style, true);
    const QString deeper = indent + QString(style.step, indent.startsWith('\t') ? '\t' : ' ');
    QStringList items;
    for (const YamlNode &child : node.children)
        items << deeper + (node.isMap() ? keyOf(child, style, true) + ' ' : "")
                + writeJsonLines(child, style, deeper);
    return (node.isMap() ? "{\n" : "[\n") + items.join(",\n") + '\n' + indent
        + (node.isMap() ? '}' : ']');
}

} // namespace hearth
