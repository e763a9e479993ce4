#include "core/model/sourcefile.h"

#include "core/model/addresses.h"
#include "core/text/paths.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"

namespace hearth::sourcefile {

namespace {

Target readFormat(const YamlNode &node)
{
    return Target(yaml::choice(node, {"hot", "hcl"}));
}

} // namespace

std::optional<Provenance> readSource(const YamlNode &node)
{
    using namespace yaml;
    if (node.isNull())
        return {};
    allowKeys(node, {"format", "name", "type", "file", "form", "spellings"});
    Provenance source{readFormat(required(node, "format")), text(node["name"]), text(node["type"]),
                      text(node["file"]), Provenance::Form(choice(node["form"], sourceFormNames))};
    if (!source.file.isEmpty() && (source.file.contains('/') || !source.file.endsWith(".tf")))
        fail(node, Tr::tr("“%1” is not the name of a .tf file").arg(source.file),
             Tr::tr("Remove it."));
    for (const YamlNode &entry : entries(node["spellings"])) {
        const QString spelled = text(entry);
        source.spellings.insert(PropertyKey(entry.key),
                                {spelled.section(" by ", 0, 0), spelled.section(" by ", 1)});
    }
    return source;
}

YamlNode toYaml(const Provenance &source)
{
    YamlNode node = YamlNode::map();
    node.flow = true;
    node.addText("format", toString(source.format).toLower());
    node.addText("name", source.name);
    node.addText("type", source.type);
    node.addText("file", source.file);
    if (source.form != Provenance::Form::Own)
        node.addText("form", sourceFormNames[int(source.form)]);
    YamlNode spellings = YamlNode::map();
    for (const auto &[key, spelling] : source.spellings)
        spellings.add(
            key.toString(),
            YamlNode::string(spelling.path
                             + (spelling.attribute.isEmpty() ? "" : " by " + spelling.attribute)));
    node.addUnlessEmpty("spellings", spellings);
    return node;
}

void readImport(const YamlNode &body, Module &into)
{
    if (!body["imported"].isNull())
        into.source = readFormat(body["imported"]);
    into.native = fromYaml(body["native"], Scalars::AreTyped).orThrow();
    for (const YamlNode &file : yaml::entries(body["files"])) {
        if (!isExportablePath(file.key))
            yaml::fail(file,
                       Tr::tr("“%1” is not allowed as a file name in an export").arg(file.key),
                       Tr::tr("Give a plain path inside the export's folder."));
        into.files.insert(file.key, yaml::text(file));
    }
}

void addImport(YamlNode &body, const Module &module)
{
    if (module.source)
        body.add("imported", YamlNode::string(toString(*module.source).toLower())).spaced = true;
    body.addUnlessEmpty("native", hearth::toYaml(unbind(module, module.native), Scalars::AreTyped));
    YamlNode files = YamlNode::map();
    for (const auto &[path, text] : module.files.asKeyValueRange())
        files.add(path, YamlNode::string(text));
    body.addUnlessEmpty("files", files);
}

} // namespace hearth::sourcefile
