#include "core/recognition/importrules.h"

#include "core/expression/valuetype.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlsyntax.h"

namespace hearth::recognition {
namespace {

void addImportRules(ImportRules &rules, const YamlNode &node)
{
    using namespace yaml;
    allowKeys(node, {"optional", "open", "twins", "hot", "hcl"});
    for (const QString &key : texts(node["optional"]))
        rules.optional.append(PropertyKey(key));
    for (const QString &key : texts(node["open"]))
        rules.open.append(PropertyKey(key));
    for (const YamlNode &twin : entries(node["twins"])) {
        rules.of.hot.twins.insert(twin.key, twin.text);
        rules.of.hcl.twins.insert(twin.text, twin.key);
    }

    for (const Target target : allTargets) {
        const YamlNode &own = node[toString(target).toLower()];
        ImportRules::OfFormat &into = rules.of[target];
        allowKeys(own, {"also", "defaults", "idle", "dropped", "attributes"});
        for (const YamlNode &entry : entries(own["also"]))
            into.also.append({PropertyKey(entry.text.section('.', 0, 0)),
                              {entry.key, entry.text.section('.', 1)}});
        for (const YamlNode &entry : entries(own["defaults"]))
            into.defaults.insert(PropertyKey(entry.key), constantOf(entry));
        for (const YamlNode &entry : entries(own["attributes"]))
            into.attributes.insert(entry.key, entry.text);
        into.idle.entries += constantOf(own["idle"]).entries();
        into.dropped += texts(own["dropped"]);
    }
}

} // namespace

bool ImportRules::OfFormat::isIdle(const QString &argument, const Expression &value) const
{
    const Expression *usual = idle.find(NativeKey(argument).word());
    const bool scalar = value.isConstant() && value.children().isEmpty() && !value.as<expr::List>()
        && !value.as<expr::Map>() && !value.isNull();
    return usual
        && (*usual == expr::Text{"any"}
            || (scalar && toText(value).compare(toText(*usual), Qt::CaseInsensitive) == 0));
}

const ImportRules &importRulesOf(const KindId &kind)
{
    static const std::map<KindId, ImportRules> all = [] {
        const YamlNode root = readYamlSyntax(*readTextFile(":/importing.yaml"))->root;
        std::map<KindId, ImportRules> result;
        for (const Kind &each : catalog::all()) {
            addImportRules(result[each.id], root["every"]);
            addImportRules(result[each.id], root["kinds"][each.id.toString()]);
        }
        return result;
    }();
    return all.at(kind);
}

} // namespace hearth::recognition
