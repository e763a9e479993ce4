#include "importers/hot/hotkeys.h"

#include "core/model/yamlplace.h"
#include "core/text/release.h"
#include "core/text/tr.h"

namespace hearth::hot {
namespace {

void checkParameterGroups(Importer &importer, const QString &path, const YamlNode &root)
{
    QSet<QString> grouped;
    for (const YamlNode &group : root["parameter_groups"].children) {
        for (const YamlNode &name : group["parameters"].children) {
            if (!root["parameters"].find(name.text) || grouped.contains(name.text)) {
                importer.fail(placeOfValue(path, name),
                              (grouped.contains(name.text)
                                   ? Tr::tr("The parameter %1 is in two groups")
                                   : Tr::tr("A parameter group lists %1, which is not a parameter"))
                                  .arg(name.text),
                              Tr::tr("Remove it from this group."));
            }
            grouped.insert(name.text);
        }
    }
}

} // namespace

void reportOtherKeys(Importer &importer, const QString &path, const YamlNode &map,
                     const QStringList &known, Severity severity)
{
    for (const YamlNode &entry : map.children) {
        if (map.isMap() && !known.contains(entry.key))
            importer.report(
                {.severity = severity,
                 .code = "invalid-source",
                 .summary = Tr::tr("%1 cannot have the key “%2”").arg(map.key, entry.key),
                 .remedy = suggestion(entry.key, known)},
                placeOfEntry(path, entry));
    }
}

void checkKeysOfVersion(Importer &importer, const QString &path, const YamlNode &root,
                        const QString &version)
{
    const auto needs = [&](const YamlNode &map, const QString &key, Release since) {
        if (const YamlNode *entry = map.find(key); entry && version < hotVersionOf(since)) {
            importer.fail(placeOfEntry(path, *entry),
                          Tr::tr("HOT version %1 does not support “%2”").arg(version, key),
                          Tr::tr("Raise heat_template_version to %1.").arg(hotVersionOf(since)));
        }
    };
    needs(root, "conditions", Release::Newton);
    for (const char *section : {"resources", "outputs"}) {
        for (const YamlNode &entry : root[section].children) {
            needs(entry, "condition", Release::Newton);
            needs(entry, "external_id", Release::Newton);
        }
    }
    for (const YamlNode &parameter : root["parameters"].children)
        needs(parameter, "tags", Release::Queens);
    checkParameterGroups(importer, path, root);

    static const QStringList sections = {"parameters", "resources", "outputs", "conditions"};
    for (const YamlNode &entry : root["description"].children) {
        if (sections.contains(entry.key)) {
            importer.warn(
                "invalid-source", placeOfEntry(path, entry),
                Tr::tr("“%1” is indented, so it is read as part of the description").arg(entry.key),
                Tr::tr("Move it to the start of the line."));
        }
    }
}

} // namespace hearth::hot
