#include "core/model/privatevalues.h"
#include "exporters/documents/masking.h"
#include "exporters/documents/pictures.h"
#include "exporters/documents/writers.h"
#include "exporters/review.h"

#include <QRegularExpression>

#include <cmath>

namespace hearth {
namespace documents {

QStringList labelOf(const Node &node)
{
    static const QRegularExpression unprintable(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
    QStringList chips;
    for (const Chip &chip : node.chips)
        chips << chip.text;
    QStringList lines = node.isAnnotation()
        ? node.summary.split('\n')
        : QStringList{node.name + ' ' + node.repeat, node.summary} + node.details
            << chips.join(", ");
    for (QString &line : lines)
        line = line.replace(unprintable, " ").simplified();
    lines.removeAll("");
    return lines;
}

QString inkOf(Hue hue, double share)
{
    QString ink = "#";
    for (const int shift : {16, 8, 0}) {
        const double channel
            = std::lerp(255.0, double(printedHues[size_t(hue)] >> shift & 0xff), share);
        ink += QString::number(qRound(channel), 16).rightJustified(2, '0');
    }
    return ink;
}

Nesting::Nesting(const Diagram &diagram)
{
    for (const Node &node : diagram.nodes) {
        m_contents[node.frame].append(&node);
        m_numbers.insert(node.id, m_numbers.size() + 1);
    }
}

QList<Wire> wiresInwards(const Diagram &diagram)
{
    const auto columnOf
        = [&](const ElementId &id) { return catalog::kind(diagram.nodes.at(id).kind).column; };
    QList<Wire> wires = diagram.wires;
    wires.removeIf([](const Wire &wire) { return wire.shown != Wire::Shown::Always; });
    for (Wire &wire : wires) {
        if (columnOf(wire.from) > columnOf(wire.to)) {
            std::swap(wire.from, wire.to);
            std::ranges::reverse(wire.route);
        }
    }
    return wires;
}

} // namespace documents

static Export documentFiles(const Design &design, DocumentFormat format,
                            const DocumentExtras &extras)
{
    using namespace documents;
    const auto file = [](const QString &name, const QString &text) {
        return Export{{{name, MappedText(text)}}, {}, {}};
    };
    const Target target = design.importedFrom().value_or(Target::Hot);
    switch (format) {
    case DocumentFormat::Dot: return file("diagram.dot", writeDot(pictureOf(design)));
    case DocumentFormat::Mermaid: return file("diagram.mmd", writeMermaid(pictureOf(design)));
    case DocumentFormat::Drawio:
        return file("diagram.drawio", writeDrawio(pictureOf(design), design.name));
    case DocumentFormat::Ansible: return writeAnsible(Deployment(design, target), extras.addresses);
    case DocumentFormat::Tosca: {
        Export files
            = writeTosca(Deployment(withoutPrivateValues(design), target, {}, Extent::Possible));
        // Other tools deploy it, so what would fail stops it.
        std::ranges::copy_if(review(design, {target}, ElementId()).diagnostics,
                             std::back_inserter(files.diagnostics), [](const Diagnostic &each) {
                                 return each.severity == Severity::Error;
                             });
        return files;
    }
    case DocumentFormat::Markdown: break;
    }
    const Design shared = withSecretsMasked(withoutPrivateValues(design));
    const infrastructure::Options traffic{.traffic = true};
    Export files = file("design.md",
                        writeMarkdown(Deployment(shared, target),
                                      infrastructure::unplacedViewOf(shared, traffic),
                                      bool(extras.paintSvg), extras.environment));
    if (extras.paintSvg) {
        files.files.append(
            {diagramFile, MappedText(extras.paintSvg(pictureOf(design, {}, extras.environment)))});
        files.files.append(
            {trafficFile,
             MappedText(extras.paintSvg(pictureOf(design, traffic, extras.environment)))});
    }
    return files;
}

Export exportDocument(const Design &design, DocumentFormat format, const DocumentExtras &extras)
{
    Export files = documentFiles(design, format, extras);
    files.format = FormatId(documentFormatNames[int(format)]);
    return files;
}

} // namespace hearth
