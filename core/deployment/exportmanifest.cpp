#include "core/deployment/exportmanifest.h"

#include "core/text/paths.h"

namespace hearth {
namespace {

/// A manifest without headings lists one export, whose main file tells its format.
FormatId formatOfFiles(const QStringList &names)
{
    static const QList<std::pair<QString, QString>> marks
        = {{"main.tf.json", "tf-json"},  {"main.tf", "hcl"},           {"main.yaml", "hot"},
           {"design.md", "markdown"},    {"diagram.dot", "dot"},       {"diagram.mmd", "mermaid"},
           {"diagram.drawio", "drawio"}, {"inventory.yaml", "ansible"}};
    if (names.contains("main.tf") && names.contains("main.yaml"))
        return FormatId("hcl-stack");
    for (const auto &[file, format] : marks) {
        if (names.contains(file))
            return FormatId(format);
    }
    return {};
}

} // namespace

ExportManifest ExportManifest::read(const QString &text)
{
    static const QRegularExpression line(R"(^(?:\[([\w-]+)\]|([0-9a-f]{64})  (.+))$)",
                                         QRegularExpression::MultilineOption);
    ExportManifest manifest;
    FormatId format;
    for (const QRegularExpressionMatch &match : line.globalMatch(text)) {
        if (match.hasCaptured(1))
            format = FormatId(match.captured(1));
        else if (isExportablePath(match.captured(3)))
            manifest.files.insert(match.captured(3), {format, match.captured(2)});
    }
    if (!format) {
        format = formatOfFiles(manifest.files.keys());
        for (Entry &entry : manifest.files)
            entry.format = format;
    }
    return manifest;
}

QString ExportManifest::text() const
{
    QMap<FormatId, QString> sections;
    for (const auto &[name, entry] : files.asKeyValueRange())
        sections[entry.format] += entry.digest + "  " + name + '\n';
    QString result = "# The files that Hearth wrote here, and may replace or remove.\n";
    for (const auto &[format, lines] : sections.asKeyValueRange())
        result += (format ? '[' + format.toString() + "]\n" : QString()) + lines;
    return result;
}

} // namespace hearth
