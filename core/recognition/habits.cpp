#include "core/recognition/habits.h"

#include "core/expression/valuetype.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

namespace hearth::recognition {
namespace {

void addHabits(Habits &habits, const YamlNode &node)
{
    using namespace yaml;
    allowKeys(node, {"optional", "open", "twins", "hot", "hcl"});
    for (const QString &key : texts(node["optional"]))
        habits.optional.append(PropertyKey(key));
    for (const QString &key : texts(node["open"]))
        habits.open.append(PropertyKey(key));
    for (const YamlNode &twin : entries(node["twins"])) {
        habits.of.hot.twins.insert(twin.key, twin.text);
        habits.of.hcl.twins.insert(twin.text, twin.key);
    }

    for (const Target target : allTargets) {
        const YamlNode &own = node[toString(target).toLower()];
        Habits::OfFormat &into = habits.of[target];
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

bool Habits::OfFormat::isIdle(const QString &argument, const Expression &value) const
{
    const Expression *usual = idle.find(native::wordOf(argument));
    const bool scalar = value.isConstant() && value.children().isEmpty() && !value.as<form::List>()
        && !value.as<form::Map>() && !value.isNull();
    return usual
        && (*usual == form::Text{"any"}
            || (scalar && toText(value).compare(toText(*usual), Qt::CaseInsensitive) == 0));
}

const Habits &habitsOf(const KindId &kind)
{
    static const std::map<KindId, Habits> all = [] {
        const YamlNode root = *readYaml(*readTextFile(":/importing.yaml"));
        std::map<KindId, Habits> result;
        for (const Kind &each : catalog::all()) {
            addHabits(result[each.id], root["every"]);
            addHabits(result[each.id], root["kinds"][each.id.toString()]);
        }
        return result;
    }();
    return all.at(kind);
}

} // namespace hearth::recognition
