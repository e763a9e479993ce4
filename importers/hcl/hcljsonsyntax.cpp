// HCL's JSON syntax does not tell blocks from maps, or code from text: only a schema does.

#include "core/catalog/catalog.h"
#include "core/expression/yamlform.h"
#include "core/text/textchecks.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlsyntax.h"
#include "importers/hcl/hclsyntax.h"

namespace hearth::hcl {

using namespace expr;

namespace {

/// How many labels a block of that type has; nothing if the name is that of an argument.
std::optional<int> labelsOfBlock(const QString &parent, const YamlNode &node)
{
    static const QHash<QString, int> top
        = {{"resource", 2}, {"data", 2},   {"ephemeral", 2}, {"variable", 1},
           {"output", 1},   {"module", 1}, {"provider", 1},  {"check", 1}};
    static const QSet<QString> nested = [] {
        QSet<QString> names = {"assert",       "binding",
                               "cloud",        "connection",
                               "content",      "external_fixed_ip",
                               "lifecycle",    "postcondition",
                               "precondition", "required_providers",
                               "rule",         "timeouts",
                               "validation",   "vendor_options",
                               "workspaces"};
        for (const Kind &kind : catalog::all()) {
            for (const Property &property : kind.properties) {
                if (property.mapping.hcl.path.contains('['))
                    names.insert(property.mapping.hcl.path.section('[', 0, 0));
            }
        }
        return names;
    }();
    const bool records = node.isList() && !node.children.empty()
        && std::ranges::all_of(node.children, &YamlNode::isMap);
    if (parent.isEmpty())
        return top.value(node.key);
    if (QStringList{"locals", "module", "required_providers", "backend"}.contains(parent)
        || !(records || node.isMap()) || (parent == "variable" && node.key != "validation")
        || (parent == "output" && node.key != "precondition") || node.key == "for_each")
        return {};
    if (QStringList{"backend", "dynamic", "provisioner"}.contains(node.key))
        return 1;
    return records || nested.contains(node.key) ? std::optional(0) : std::nullopt;
}

Expression templatesIn(const YamlNode &node)
{
    const auto parsed = [&](const QString &text) {
        const Result<Expression> value = parseTemplate(text);
        if (value)
            return *value;
        Diagnostic error = value.error();
        error.line = node.line;
        throw error;
    };
    if (node.isScalar())
        return node.plain ? constantOf(node) : parsed(node.text);
    List keys;
    List values;
    for (const YamlNode &child : node.children) {
        keys.items.append(parsed(child.key));
        values.items.append(templatesIn(child));
    }
    return node.isList() ? values : mapOf(keys, values);
}

void readJsonBody(Block &block, const YamlNode &body);

void readJsonBlocks(Block &parent, Block block, const YamlNode &node, int labels)
{
    if (!node.isScalar() && (node.isList() || labels > 0)) {
        for (const YamlNode &child : node.children) {
            Block labelled = block;
            if (node.isMap())
                labelled.labels << child.key;
            if (child.key != "//")
                readJsonBlocks(parent, labelled, child, labels - (node.isMap() ? 1 : 0));
        }
    } else if (node.isMap()) {
        block.line = block.lastLine = node.line;
        block.range = node.entryRange();
        block.labelRanges = {node.keyRange};
        readJsonBody(block, node);
        parent.blocks.push_back(std::move(block));
    } else if (!node.isNull()) {
        throw Diagnostic{.code = "invalid-hcl",
                         .summary = Tr::tr("“%1” needs an object here").arg(block.type),
                         .remedy = Tr::tr("Write its content in { and }."),
                         .line = node.line};
    }
}

void readJsonBody(Block &block, const YamlNode &body)
{
    const bool literal
        = QStringList{"variable", "terraform", "backend", "required_providers"}.contains(
            block.type);
    for (const YamlNode &entry : body.children) {
        if (entry.key == "//")
            block.notes = entry.text;
        else if (const std::optional<int> labels = labelsOfBlock(block.type, entry))
            readJsonBlocks(block, {entry.key}, entry, *labels);
        else
            block.attributes.append(
                {entry.key,
                 literal || (block.type == "output" && entry.key == "description")
                     ? constantOf(entry)
                     : templatesIn(entry),
                 entry.line, entry.entryRange(), entry.ownRange()});
    }
}

} // namespace

Parsed parseJson(const QString &text)
{
    Parsed parsed;
    const Result<> done = attempt([&] {
        const YamlNode root = readYamlSyntax(text).orThrow().root;
        if (!root.isMap())
            throw Diagnostic{.code = "invalid-hcl",
                             .summary = Tr::tr("The file is not a JSON object"),
                             .remedy = Tr::tr("Write its content in { and }."),
                             .line = 1};
        readJsonBody(parsed.body, root);
        return std::monostate();
    });
    if (!done)
        parsed.errors.emplace_back(done.error()).code
            = mergeConflictIn(text) ? done.error().code : "invalid-hcl";
    return parsed;
}

} // namespace hearth::hcl
