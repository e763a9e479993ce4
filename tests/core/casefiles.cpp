#include "tests/core/casefiles.h"

#include "core/diagram/layout.h"
#include "core/model/designfile.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "tests/importers/sources.h"
#include "tests/support/designs.h"

#include <QDir>
#include <QRegularExpression>

namespace hearth::test {

QMap<QString, YamlNode> casesIn(const QString &folder)
{
    QMap<QString, YamlNode> cases;
    for (const QFileInfo &file : QDir(HEARTH_SOURCE "/tests/" + folder).entryInfoList({"*.yaml"})) {
        if (file.fileName() == "parts.yaml")
            continue;
        const YamlNode root = readYaml(readTextFile(file.filePath()).orThrow()).orThrow();
        for (const YamlNode &node : root.children)
            cases.insert(node.key, node);
    }
    return cases;
}

Design designOfCase(const YamlNode &node, bool first)
{
    const QStringList forms = {"design", "file", "hot", "hcl"};
    const QString form = *std::ranges::find_if(
        forms, [&](const QString &key) { return node.find(key) != nullptr; });
    const QStringList parts = yaml::texts(node["with"]);
    QString text = node[form].text;
    text.replace(QRegularExpression("«(.*?)¦(.*?)»"), first ? "\\1" : "\\2");
    if (form == "file")
        return withCompleteLayout(readDesign(text).orThrow().design);
    if (form == "design")
        return withCompleteLayout(sketched(parts, text));
    text.prepend(partsText(form, parts));
    return withCompleteLayout(
        (form == "hcl" ? importHcl(text) : importHot("resources:\n  " + text.replace('\n', "\n  ")))
            .design);
}

} // namespace hearth::test
