#include "editing/valuefiles.h"

#include "core/text/yamlmerge.h"
#include "core/text/yamlwriter.h"
#include "editing/hcl/hclbodyedits.h"
#include "editing/hot/hotpatch.h"
#include "exporters/hot/hottemplate.h"

namespace hearth::editing {
namespace {

bool isYamlOfValues(const QString &path, Target format)
{
    return format == Target::Hot || hcl::isJsonFile(path);
}

/// Each value in the section in which the file has it.
YamlNode inSections(const expr::Map &values, const YamlNode &own, Target format)
{
    if (format == Target::Hcl)
        return hotConstant(values);
    YamlNode root = YamlNode::map();
    for (const char *key : {"parameters", "parameter_defaults"}) {
        if (own[key].isMap())
            root.add(key, YamlNode::map());
    }
    for (const auto &[name, value] : values.entries) {
        const QString key = own["parameter_defaults"].find(name) && !own["parameters"].find(name)
            ? "parameter_defaults"
            : "parameters";
        (root.find(key) ? *root.find(key) : root.add(key, YamlNode::map()))
            .add(name, hotConstant(value));
    }
    return root;
}

} // namespace

void patchValues(PatchRun &run, const QString &path, Target format, const expr::Map &before,
                 const expr::Map &after)
{
    if (!run.texts.contains(path)) {
        const YamlNode environment = after.entries.isEmpty() ? yamlOf("parameters: {}")
                                                             : inSections(after, {}, Target::Hot);
        return run.addFile(
            path, format == Target::Hot ? writeYaml(environment).text() : writeAssignments(after));
    }
    if (before == after)
        return;
    const QString text = run.textOf(path);
    if (isYamlOfValues(path, format)) {
        const YamlNode own = yamlOf(text);
        const YamlNode wanted
            = mergeYaml(own, inSections(before, own, format), inSections(after, own, format));
        return run.setText(path, editYaml(text, own, wanted, run.anchorEdit).orThrow());
    }
    HclFile file(path, text);
    editBody({{&file, &file.parsed.body}}, {.type = {}, .attributes = before},
             {.type = {}, .attributes = after}, run.searches);
    run.setText(path, file.edited());
}

void renameValues(PatchRun &run, const QString &path, Target format, const QList<Rename> &renames)
{
    const QString text = run.textOf(path);
    const auto newName = [&](const QString &name) {
        const auto found = std::ranges::find(renames, "var." + name, &Rename::from);
        return found == renames.end() ? name : found->to.section('.', 1);
    };
    if (!isYamlOfValues(path, format)) {
        HclFile file(path, text);
        for (const Assignment &value : std::as_const(file.parsed.body.attributes))
            file.edits.append(
                {{value.range.start, value.range.start + value.name.size()}, newName(value.name)});
        return run.setText(path, file.edited());
    }
    const YamlNode own = yamlOf(text);
    YamlNode wanted = own;
    for (YamlNode *section : format == Target::Hcl
             ? QList{&wanted}
             : QList{wanted.find("parameters"), wanted.find("parameter_defaults")}) {
        for (size_t i = 0; section && i < section->children.size(); ++i)
            section->children[i].key = newName(section->children[i].key);
    }
    run.setText(path, editYaml(text, own, wanted).orThrow());
}

} // namespace hearth::editing
