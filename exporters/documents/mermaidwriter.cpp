#include "exporters/documents/writers.h"

namespace hearth::documents {
namespace {

/// Mermaid reads HTML, Markdown and formulas in labels, so all but plain punctuation is a number.
QString mermaidLabel(const Node &node, const QString &separator)
{
    QStringList lines;
    for (const QString &line : labelOf(node)) {
        QString &escaped = lines.emplace_back();
        for (const QChar character : line) {
            const bool plain = character.unicode() > 127 || character.isLetterOrNumber()
                || QStringView(u" .,/-").contains(character);
            escaped += plain ? QString(character) : QString("#%1;").arg(int(character.unicode()));
        }
    }
    return '"' + (lines.isEmpty() ? " " : lines.join(separator)) + '"';
}

QString mermaidNodes(const Nesting &nesting, const ElementId &frame, const QString &indent)
{
    QString text;
    for (const Node *node : nesting.contentsOf(frame)) {
        const QString name = nesting.nameOf(node->id);
        if (node->role == Role::Area)
            continue;
        if (node->isFrame())
            text += indent + "subgraph " + name + '[' + mermaidLabel(*node, " · ") + "]\n"
                + mermaidNodes(nesting, node->id, indent + "  ") + indent + "end\n";
        else
            text += indent + name + '(' + mermaidLabel(*node, "<br>") + ")\n";
        text += indent + "class " + name + ' ' + hueNames[int(node->hue)] + '\n';
    }
    return text;
}

} // namespace

QString writeMermaid(const Diagram &diagram)
{
    const Nesting nesting(diagram);
    QString text = "flowchart LR\n" + mermaidNodes(nesting, {}, "  ");
    for (const Wire &wire : wiresInwards(diagram))
        text += "  " + nesting.nameOf(wire.from) + " --- " + nesting.nameOf(wire.to) + '\n';
    for (int hue = 0; hue < hueNames.size(); ++hue)
        text += QString("  classDef %1 fill:%2,stroke:%3,color:#1f2733\n")
                    .arg(hueNames[hue], inkOf(Hue(hue), 0.1), inkOf(Hue(hue)));
    return text;
}

} // namespace hearth::documents
