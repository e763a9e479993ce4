#include "core/changes/schemas.h"

#include "core/expression/yamlform.h"
#include "core/text/textfile.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

namespace hearth::changes {

namespace {

QHash<QString, Schema> readSchemas()
{
    QHash<QString, Schema> all;
    const YamlNode root = readYaml(readTextFile(":/updates.yaml").orThrow()).orThrow();
    for (const YamlNode &type : yaml::entries(root)) {
        Schema &schema = all[type.key];
        for (int effect = 0; effect < effectNames.size(); ++effect) {
            for (const QString &argument : yaml::texts(type[effectNames[effect]]))
                schema.effects.insert(argument, Effect(effect));
        }
        schema.kept = yaml::texts(type["kept"]);
        schema.sets = yaml::texts(type["sets"]);
        schema.defaults = {constantOf(type["defaults"]).entries()};
    }
    return all;
}

} // namespace

const Schema *schemaOf(const QString &type)
{
    static const QHash<QString, Schema> all = readSchemas();
    const auto found = all.constFind(type);
    return found == all.cend() ? nullptr : &*found;
}

} // namespace hearth::changes
