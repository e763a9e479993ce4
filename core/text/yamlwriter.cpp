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

QString quotedIfNeeded(const QString &text, bool inFlow)
{
    return isPlainSafe(text, inFlow) ? text : '"' + backslashEscaped(text) + '"';
}

/// With its colon. YAML lets a key of over 1,024 bytes stand only after a question mark.
QString keyOf(const YamlNode &node, bool inFlow, const QString &indent = {})
{
    constexpr qsizetype longest = 250;
    const QString key = quotedIfNeeded(node.key, inFlow);
    return key.size() <= longest ? key + ':' : "? " + key + (inFlow ? " " : '\n' + indent) + ':';
}

QString oneLine(const YamlNode &node, bool inFlow)
{
    if (node.isScalar())
        return node.plain ? node.text : quotedIfNeeded(node.text, inFlow);

    QStringList items;
    for (const YamlNode &child : node.children)
        items << (node.isMap() ? keyOf(child, true) + ' ' : "") + oneLine(child, true);
    if (node.isList())
        return '[' + items.join(", ") + ']';
    return items.isEmpty() ? "{}" : "{ " + items.join(", ") + " }";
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
void writeChildren(MappedText &out, const YamlNode &parent, const QString &indent, bool continued)
{
    const QString deeper = indent + "  ";
    for (const YamlNode &child : parent.children) {
        const bool first = &child == &parent.children.front();
        if (child.spaced && !first)
            out.append("\n");

        const int start = out.lineCount();
        const QString comment = child.comment.isEmpty() ? "" : "  # " + child.comment.simplified();
        out.append(first && continued ? "" : commentLines(child.notes, indent) + indent);
        out.append(parent.isMap() ? keyOf(child, false, indent) : "-");
        if (isBlock(child)) {
            out.append(parent.isList() ? " " : comment + '\n');
            writeChildren(out, child, deeper, parent.isList());
        } else if (suitsLiteralBlock(child)) {
            out.append(' ' + literalBlock(child.text, deeper));
        } else {
            out.append(' ' + oneLine(child, false) + comment + '\n');
        }
        out.claim(child.owner, start);
    }
}

} // namespace

MappedText writeYaml(const YamlNode &root)
{
    MappedText out;
    writeChildren(out, root, {}, false);
    return out;
}

} // namespace hearth
