#include "core/analysis/codes.h"

#include "core/analysis/ruleset.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

namespace hearth {
namespace {

QList<Code> readCodes()
{
    using namespace yaml;
    const YamlNode root = readYaml(readTextFile(":/codes.yaml").orThrow()).orThrow();
    QList<Code> codes;
    QStringList topics;
    for (const YamlNode &topic : entries(root)) {
        topics << topic.key;
        for (const YamlNode &node : entries(topic)) {
            allowKeys(node, {"is", "means", "fix"});
            const QStringList sorts = texts(required(node, "is"));
            codes.append({.name = node.key,
                          .topic = topic.key,
                          .meaning = text(required(node, "means")),
                          .fix = text(node["fix"]),
                          .fails = sorts.contains("error") || sorts.contains("refusal"),
                          .warns = sorts.contains("warning"),
                          .ofCloud = sorts.contains("refusal")});
        }
    }
    for (const rules::RuleSet &set : rules::allSets())
        codes += set.codes;
    std::ranges::sort(codes, {}, [&](const Code &code) {
        return std::tuple(topics.indexOf(code.topic), code.topic, code.name);
    });
    return codes;
}

} // namespace

const QList<Code> &allCodes()
{
    static const QList<Code> codes = readCodes();
    return codes;
}

const Code *findCode(const QString &name)
{
    const auto found = std::ranges::find(allCodes(), name, &Code::name);
    return found == allCodes().end() ? nullptr : &*found;
}

} // namespace hearth
