#include "core/catalog/kindreader.h"

#include "core/text/yamlfields.h"
#include "core/text/yamlsyntax.h"

#include <QCoreApplication>

namespace hearth {
namespace {

using namespace yaml;

Expression value(const YamlNode &node, Scalars scalars = Scalars::AreTyped)
{
    return fromYaml(node, scalars).orThrow();
}

QString textOr(const YamlNode &node, const QString &fallback)
{
    return node.isNull() ? fallback : text(node);
}

Release since(const YamlNode &node)
{
    return releaseAt(choice(node["since"], releaseNames()));
}

expr::Map readValues(const YamlNode &node)
{
    expr::Map map;
    for (const YamlNode &entry : entries(node))
        map.set(entry.key, value(entry));
    return map;
}

/// `packaging/extract_text.py` gathers these for translators.
QString translated(const YamlNode &node)
{
    return QCoreApplication::translate("Catalog", text(node).toUtf8());
}

Mapping readMapping(const YamlNode &node)
{
    allowKeys(
        node,
        {"path", "attribute", "lookup", "change", "listed", "with", "unset", "since", "lacks"});
    return {.path = text(node["path"]),
            .attribute = text(node["attribute"]),
            .lookup = KindId(text(node["lookup"])),
            .change = node["change"].isNull() ? Effect::Update
                                              : Effect(choice(node["change"], effectNames)),
            .listed = flag(node["listed"]),
            .with = readValues(node["with"]),
            .unset = value(node["unset"]),
            .since = since(node),
            .lacks = flag(node["lacks"])};
}

Property readProperty(const YamlNode &node)
{
    allowKeys(node,
              {"label",    "help",    "placeholder", "type",      "list",      "required",
               "advanced", "derived", "literal",     "default",   "parameter", "initial",
               "choices",  "range",   "suggestions", "longest",   "fields",    "link",
               "by_name",  "owned",   "exclusive",   "home",      "automatic", "key_characters",
               "offering", "like",    "secret",      "wired",     "follows",   "binds",
               "gathers",  "leads",   "most",        "customary", "unless",    "hot",
               "hcl"});
    static const QStringList types = {
        "text",   "script", "note",   "file", "integer",   "number", "boolean", "cidr", "address",
        "prefix", "mac",    "domain", "link", "resources", "map",    "record",  "data"};

    Property property;
    property.key = PropertyKey(node.key);
    property.label = translated(node["label"]);
    property.help = translated(node["help"]);
    property.placeholder = translated(node["placeholder"]);
    property.link = KindId(text(node["link"]));
    property.type = property.link ? PropertyType::Link : PropertyType(choice(node["type"], types));
    property.list = flag(node["list"]);
    property.required = flag(node["required"]);
    property.unless = PropertyKey(text(node["unless"]));
    property.advanced = flag(node["advanced"]);
    property.derived = flag(node["derived"]);
    property.literal = flag(node["literal"]);
    property.parameter = flag(node["parameter"]);
    property.customary = flag(node["customary"]);
    property.onByDefault = flag(node["default"]);
    property.initial = value(node["initial"], property.scalars());
    property.choices = texts(node["choices"]);
    property.suggestions = texts(node["suggestions"]);
    if (const auto &range = items(node["range"]); !range.empty())
        property.range = {toInteger(value(range.front())), toInteger(value(range.back()))};
    property.offering = Offering(
        choice(node["offering"],
               {"none", "images", "flavors", "key_pairs", "external_networks", "zones"}));
    property.longest = integer(node["longest"]);
    property.most = integer(node["most"]);
    property.keyCharacters = text(node["key_characters"]);
    for (const YamlNode &field : entries(node["fields"]))
        property.fields.push_back(readProperty(field));
    property.byName = flag(node["by_name"]);
    property.owned = flag(node["owned"]);
    property.exclusive = flag(node["exclusive"]);
    property.home = flag(node["home"]);
    property.automatic = flag(node["automatic"]);
    property.secret = flag(node["secret"]);
    property.wired = node["wired"].isNull() || flag(node["wired"]);
    property.follows = flag(node["follows"]);
    property.binds = flag(node["binds"]);
    property.gathers = flag(node["gathers"]);
    property.leads = flag(node["leads"]);
    property.mapping = {readMapping(node["hot"]), readMapping(node["hcl"])};
    return property;
}

/// The node, with the keys that it lacks from the shared property that it is `like`.
YamlNode completed(YamlNode node, const YamlNode &shared)
{
    const QString like = text(node["like"]);
    for (const YamlNode &entry : entries(like.isEmpty() ? node["like"] : required(shared, like))) {
        if (!node.find(entry.key))
            node.children.push_back(entry);
    }
    return node;
}

void addCommonProperties(Kind &kind, const CommonProperties &common, QStringList without)
{
    if (!kind.lookup)
        without << "lookup";
    if (kind.role == Role::Wire)
        without << "input";
    for (const auto &[group, property] : common) {
        if (!without.contains(group))
            kind.properties.push_back(property);
    }
}

Kind::Spelling readSpelling(const YamlNode &node)
{
    allowKeys(node,
              {"type", "file", "suffix", "reference", "data", "since", "fixed", "lacks", "import",
               "unread"});
    return {.type = text(node["type"]),
            .file = text(node["file"]),
            .suffix = text(node["suffix"]),
            .reference = text(node["reference"]),
            .data = flag(node["data"]),
            .since = since(node),
            .fixed = readValues(node["fixed"]),
            .lacks = flag(node["lacks"]),
            .importId = textOr(node["import"], "{id}"),
            .unread = texts(node["unread"])};
}

KindAttribute readAttribute(const YamlNode &node)
{
    allowKeys(node, {"hot", "hcl", "through", "type", "secret", "imported"});
    return {value(node["hot"]).items(),
            text(node["hcl"]),
            PropertyKey(text(node["through"])),
            ValueType(1 + choice(node["type"], {"text", "number", "boolean", "list"})),
            flag(node["secret"]),
            flag(node["imported"])};
}

Kind::Api readApi(const YamlNode &node)
{
    allowKeys(node,
              {"service", "path", "items", "answer", "id", "administered", "version", "parent",
               "parent_field", "fields", "usual", "chosen", "plain"});
    Kind::Api api;
    api.service = text(node["service"]);
    api.path = text(node["path"]);
    api.items = text(node["items"]);
    api.answer = Kind::Api::Answer(choice(node["answer"], {"pages", "list", "object"}));
    api.idField = textOr(node["id"], api.idField);
    api.administered = flag(node["administered"]);
    api.version = text(node["version"]);
    api.parent = KindId(text(node["parent"]));
    api.parentField = text(node["parent_field"]);
    for (const YamlNode &entry : entries(node["fields"]))
        api.fields.insert(PropertyKey(entry.key), text(entry));
    for (const YamlNode &entry : entries(node["usual"]))
        api.usual.insert(PropertyKey(entry.key), value(entry));
    for (const QString &key : texts(node["chosen"]))
        api.chosen.append(PropertyKey(key));
    api.plain = readValues(node["plain"]);
    return api;
}

Kind readRoot(const KindId &id, const YamlNode &root, const SharedProperties &shared)
{
    allowKeys(root,
              {"title",  "help",    "category",    "icon",       "name",    "summary",
               "colour", "role",    "ends",        "order",      "column",  "existing",
               "hot",    "hcl",     "properties",  "attributes", "derived", "secret",
               "lookup", "acts_as", "starts_with", "without",    "holds",   "stays_while_used",
               "unique", "api"});
    constexpr int middleColumn = 2;

    Kind kind;
    kind.id = id;
    kind.title = translated(required(root, "title"));
    kind.help = translated(required(root, "help"));
    kind.category = translated(root["category"]);
    kind.icon = text(required(root, "icon"));
    kind.initialName = textOr(root["name"], id.toString());
    kind.summary = texts(root["summary"]);
    kind.hue = Hue(choice(root["colour"], hueNames));
    kind.role
        = Role(choice(root["role"], {"card", "frame", "chip", "wire", "part", "note", "area"}));
    for (const QString &end : texts(root["ends"]))
        kind.ends.append(PropertyKey(end));
    kind.order = integer(root["order"]);
    kind.column = integer(root["column"], middleColumn);
    kind.existing = flag(root["existing"]);
    kind.derived = flag(root["derived"]);
    kind.secret = flag(root["secret"]);
    kind.holds = Loss(choice(root["holds"], lossNames));
    kind.staysWhileUsed = flag(root["stays_while_used"]);
    for (const YamlNode &set : items(root["unique"])) {
        QList<PropertyKey> &keys = kind.unique.emplace_back();
        for (const QString &key : texts(set))
            keys.append(PropertyKey(key));
    }
    if (const YamlNode &lookup = root["lookup"]; lookup.isMap())
        kind.lookup = {text(lookup["hcl_id"]), flag(lookup["external"])};
    if (root["api"].isMap())
        kind.api = readApi(root["api"]);
    for (const YamlNode &entry : entries(root["acts_as"]))
        kind.actsAs.insert(KindId(entry.key), text(entry));
    for (const QString &part : texts(root["starts_with"]))
        kind.startsWith.append(KindId(part));
    kind.spelling = {readSpelling(root["hot"]), readSpelling(root["hcl"])};
    for (const YamlNode &entry : entries(root["properties"]))
        kind.properties.push_back(readProperty(completed(entry, shared.templates)));
    addCommonProperties(kind, shared.common,
                        texts(root["without"])
                            << (kind.role == Role::Frame ? "" : "frame")
                            << (kind.role == Role::Wire || kind.role == Role::Part ? "looks" : ""));
    for (const YamlNode &entry : entries(root["attributes"]))
        kind.attributes.insert(entry.key, readAttribute(entry));
    return kind;
}

} // namespace

SharedProperties readSharedProperties(const YamlNode &root)
{
    SharedProperties shared{root["shared"], {}};
    for (const YamlNode &group : entries(root["common"])) {
        for (const YamlNode &entry : entries(group))
            shared.common.emplace_back(group.key, readProperty(entry)).second.common = true;
    }
    return shared;
}

Result<Kind> readKind(const KindId &id, const QString &text, const SharedProperties &shared)
{
    return attempt([&] { return readRoot(id, readYamlSyntax(text).orThrow().root, shared); });
}

} // namespace hearth
