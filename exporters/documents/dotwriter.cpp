#include "exporters/documents/writers.h"

namespace hearth::documents {
namespace {

QString dotLabel(const Node &node)
{
    QStringList lines = labelOf(node);
    // Graphviz reads entities even in a plain string.
    for (QString &line : lines)
        line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    return '"' + lines.join("\\n") + '"';
}

QString dotNodes(const Nesting &nesting, const ElementId &frame, const QString &indent)
{
    QString text;
    for (const Node *node : nesting.contentsOf(frame)) {
        const QString name = nesting.nameOf(node->id);
        const QString look = QString(R"(label=%1, color="%2", fillcolor="%3")")
                                 .arg(dotLabel(*node), inkOf(node->hue),
                                      inkOf(node->hue, node->isFrame() ? 0.05 : 0.12));
        if (node->isFrame()) {
            // An edge must end at a node, so each cluster has one that cannot be seen.
            text += indent + "subgraph cluster_" + name + " {\n" + indent + "  graph [" + look
                + "]\n" + indent + "  " + name + " [shape=point, style=invis]\n"
                + dotNodes(nesting, node->id, indent + "  ") + indent + "}\n";
        } else if (node->role != Role::Area) {
            text += indent + name + " [" + look
                + (node->role == Role::Note ? ", shape=note, style=filled" : "") + "]\n";
        }
    }
    return text;
}

} // namespace

QString writeDot(const Diagram &diagram)
{
    const Nesting nesting(diagram);
    QString text = "digraph {\n"
                   "  graph [rankdir=LR, compound=true, style=\"rounded,filled\", fillcolor=white, "
                   "fontname=Helvetica, fontsize=11, ranksep=0.8]\n"
                   "  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=11]\n"
                   "  edge [dir=none]\n"
        + dotNodes(nesting, {}, "  ");
    for (const Wire &wire : wiresInwards(diagram)) {
        const auto clipped = [&](const QString &end, const ElementId &id) {
            return diagram.nodes.at(id).isFrame() ? ", " + end + "=cluster_" + nesting.nameOf(id)
                                                  : QString();
        };
        text += QString("  %1 -> %2 [color=\"%3\"%4]\n")
                    .arg(nesting.nameOf(wire.from), nesting.nameOf(wire.to), inkOf(wire.hue),
                         clipped("ltail", wire.from) + clipped("lhead", wire.to));
    }
    return text + "}\n";
}

} // namespace hearth::documents
