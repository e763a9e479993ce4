#include "core/catalog/wellknown.h"
#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/expectations.h"
#include "core/model/linkedfiles.h"
#include "core/model/modules.h"
#include "core/model/privatevalues.h"
#include "core/model/sourcefile.h"
#include "core/model/yamlplace.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"
#include "core/text/yamlsyntax.h"

#include <QRegularExpression>
#include <QSet>

namespace hearth {
namespace {

using namespace yaml;

void checkVersion(const YamlNode &root)
{
    if (root["hearth"].isNull()) {
        fail(root, Tr::tr("This is not a Hearth design"),
             Tr::tr("A design starts with the line “hearth: %1”.").arg(designFormatVersion));
    }
    const int version = integer(root["hearth"]);
    if (version > designFormatVersion) {
        throw Diagnostic{
            .code = "newer-format",
            .summary
            = Tr::tr(
                  "The design is in file format %1, but this version of Hearth reads only up to %2")
                  .arg(version)
                  .arg(designFormatVersion),
            .remedy = Tr::tr("Open it with a newer Hearth."),
            .line = root["hearth"].line};
    }
    if (version < 1) {
        fail(root["hearth"], Tr::tr("There is no file format %1").arg(version),
             Tr::tr("Write “hearth: %1”.").arg(designFormatVersion));
    }
}

const Kind &readKindOf(const YamlNode &node)
{
    QStringList names;
    for (const Kind &kind : catalog::all()) {
        if (!kind.derived)
            names << kind.id.toString();
    }
    return catalog::kind(KindId(names[choice(required(node, "kind"), names)]));
}

ExportSettings readSettings(const YamlNode &node, int format)
{
    ExportSettings settings;
    QStringList keys = {"release", "provider", "backend", "shared_state", "routes"};
    for (const BackendField &field : backendFields) {
        keys << field.key;
        settings.*field.value = text(node[field.key]);
    }
    allowKeys(node, keys);
    if (!node["release"].isNull())
        settings.release = releaseAt(choice(node["release"], releaseNames()));
    settings.provider -= choice(node["provider"], {"3", "2"});
    settings.backend = Backend(choice(node["backend"], backendNames));
    settings.routes = RouteForm(choice(node["routes"], routeFormNames));
    settings.sharedState
        = flag(node["shared_state"]) || (format < 4 && settings.backend != Backend::Local);
    return settings;
}

ImportStamp readStamp(const YamlNode &node)
{
    allowKeys(node, {"digest", "had_state"});
    return {.digest = text(node["digest"]), .hadState = flag(node["had_state"])};
}

Constraints readConstraints(const YamlNode &node, const Parameter &parameter)
{
    allowKeys(node, {"choices", "least", "most", "pattern", "message", "format"});
    const auto number = [](const YamlNode &entry) -> std::optional<double> {
        const YamlNode::Scalar value = entry.resolved();
        if (const auto *found = std::get_if<double>(&value); found && qIsFinite(*found))
            return *found;
        if (!entry.isNull())
            fail(entry, Tr::tr("Expected a number here"), Tr::tr("Write it without quotes."));
        return {};
    };
    Constraints result{{},
                       number(node["least"]),
                       number(node["most"]),
                       text(node["pattern"]),
                       text(node["message"])};
    if (!node["format"].isNull())
        result.format = TextFormat(choice(node["format"], textFormatNames()));
    for (const YamlNode &item : items(node["choices"])) {
        result.choices.append(parameter.type == ParameterType::Number
                                  ? Expression(expr::Number{number(item).value_or(0)})
                                  : expr::Text{text(item)});
    }
    return result;
}

Move readMove(const YamlNode &node)
{
    allowKeys(node, {"from", "to"});
    const Move move{text(required(node, "from")), text(required(node, "to"))};
    if (!move.isWellFormed())
        fail(node, Tr::tr("“from” and “to” of a move must both be HCL resource addresses"),
             Tr::tr("Write each as in openstack_compute_instance_v2.web, or remove the move."));
    return move;
}

class Reader
{
public:
    LoadedDesign read(const YamlNode &root)
    {
        checkVersion(root);
        allowKeys(root,
                  {"hearth", "name", "description", "settings", "parameters", "environments",
                   "resources", "outputs", "layout", "modules", "expectations", "imported",
                   "native", "files", "moved", "import_stamp"});
        m_bindings.set({}, {{}, std::max(root["name"].line, 1), root["name"].ownRange()});
        for (const YamlNode &node : items(root["modules"])) {
            const QString name = text(required(node, "name"));
            if (std::exchange(m_moduleNodes[name], &node))
                fail(node, Tr::tr("More than one module is named %1").arg(name),
                     Tr::tr("Rename one of them."));
        }

        Design design{body(root), {}, {}, readSettings(root["settings"], integer(root["hearth"]))};
        design.importStamp = readStamp(root["import_stamp"]);
        for (const YamlNode &node : items(root["modules"]))
            design.modules.put(module(node["name"]));
        for (const YamlNode &node : items(root["environments"]))
            design.environments.put(environment(node, design));
        for (const YamlNode &node : items(root["expectations"])) {
            const Result<Expectation> expectation = fromSentence(design, text(node));
            if (!expectation)
                fail(node, expectation.error().summary, expectation.error().remedy);
            m_bindings.set(subjectOf(design.expectations.emplace_back(*expectation)),
                           placeOfValue({}, node));
        }
        return {design, m_bindings};
    }

private:
    Module body(const YamlNode &root)
    {
        Design result;
        if (!root["name"].isNull())
            result.name = text(root["name"]);
        result.description = text(root["description"]);
        for (const YamlNode &node : items(root["parameters"]))
            result.parameters.put(parameter(node));
        for (const YamlNode &node : items(root["resources"]))
            result.resources.put(resource(node));
        for (const YamlNode &node : items(root["outputs"]))
            result.outputs.put(output(node));
        for (const YamlNode &node : entries(root["layout"]))
            place(node, result);
        for (const YamlNode &node : items(root["moved"]))
            result.moves.append(readMove(node));
        sourcefile::readImport(root, result);
        return bindAddresses(result);
    }

    /// Reads a module when it is first named, since its uses need to know its inputs.
    Module module(const YamlNode &mention)
    {
        constexpr int deepest = 64;
        const QString name = text(mention);
        if (m_modules.contains(name))
            return m_modules[name];
        if (!m_moduleNodes.contains(name))
            fail(mention, Tr::tr("There is no module “%1”").arg(name),
                 suggestion(name, m_moduleNodes.keys()));
        if (m_opened.contains(name) || m_opened.size() >= deepest) {
            fail(mention,
                 m_opened.contains(name) ? Tr::tr("The module %1 is used inside itself").arg(name)
                                         : Tr::tr("Modules nest over %1 levels deep").arg(deepest),
                 Tr::tr("Remove this use of it."));
        }

        const YamlNode &node = *m_moduleNodes[name];
        allowKeys(node,
                  {"name", "id", "description", "parameters", "resources", "outputs", "layout",
                   "imported", "native", "files", "moved"});
        m_opened.append(name);
        Module result = body(node);
        m_opened.removeLast();
        result.id = identify(node, "modules");
        return m_modules[name] = result;
    }

    Environment environment(const YamlNode &node, const Design &design)
    {
        allowKeys(node, {"name", "id", "values"});
        Environment result{identify(node, "environment"), text(required(node, "name"))};
        QStringList names;
        for (const Parameter &each : design.parameters) {
            names << each.name;
            if (const YamlNode &value = node["values"][each.name]; !value.isNull())
                result.values.insert(each.id, fromYaml(value, each.scalars()).orThrow());
        }
        allowKeys(node["values"], names);
        return result;
    }

    /// Elements that are written by hand need no id.
    ElementId identify(const YamlNode &node, const QString &group)
    {
        static const QRegularExpression form(R"(\A[\w-]+\z)");

        ElementId id(text(node["id"]));
        if (!id) {
            // Thousands of modules may each have an element of this name.
            const QString seed = group + '.' + text(required(node, "name"));
            for (int &number = m_namesakes[seed]; !id || m_ids.contains(id);)
                id = idFor(++number == 1 ? seed : seed + '_' + QString::number(number));
        }
        if (m_ids.contains(id) || !form.match(id.toString()).hasMatch()) {
            fail(node["id"],
                 m_ids.contains(id) ? Tr::tr("The id %1 is used twice").arg(id.toString())
                                    : Tr::tr("An id can contain only letters, digits, “_” and “-”"),
                 Tr::tr("Remove this line, and Hearth gives the element a new id."));
        }
        m_ids.insert(id);
        m_bindings.set({id}, placeOfEntry({}, node));
        return id;
    }

    Parameter parameter(const YamlNode &node)
    {
        allowKeys(node,
                  {"name", "id", "type", "label", "group", "description", "secret", "default",
                   "constraints", "native", "private"});
        Parameter result{.id = identify(node, "var"),
                         .name = text(required(node, "name")),
                         .type = ParameterType(choice(node["type"], parameterTypeNames())),
                         .description = text(node["description"]),
                         .label = text(node["label"]),
                         .group = text(node["group"]),
                         .secret = flag(node["secret"]),
                         .native = fromYaml(node["native"], Scalars::AreTyped).orThrow()};
        result.constraints = readConstraints(node["constraints"], result);
        result.defaultValue = fromYaml(node["default"], result.scalars()).orThrow();
        if (flag(node["private"]) && !m_opened.isEmpty())
            fail(
                node["private"], Tr::tr("A parameter of a module cannot be private"),
                Tr::tr("Mark the top-level parameter that supplies its value as private instead."));
        if (flag(node["private"]))
            result.setPrivateValue({});
        return result;
    }

    Resource resource(const YamlNode &node)
    {
        allowKeys(node, {"kind", "name", "id", "module", "source", "properties"});
        const KindId id = readKindOf(node).id;
        Resource result{identify(node, id.toString()), id, text(required(node, "name"))};
        if (id == kinds::module)
            result = useOf(module(required(node, "module")), result.id, result.name);
        else
            allowKeys(node, {"kind", "name", "id", "source", "properties"});
        result.source = sourcefile::readSource(node["source"]);
        if (id == kinds::native && !result.isNative())
            fail(node, Tr::tr("A resource of the kind “native” needs its Heat or OpenTofu type"),
                 Tr::tr("Add a line like “source: {format: hot, type: OS::Heat::None}”."));
        const Kind &kind = result.type();

        QStringList keys;
        for (const Property &property : kind.properties) {
            if (!property.derived)
                keys << property.key.toString();
        }
        allowKeys(node["properties"], keys);
        for (const YamlNode &entry : node["properties"].children) {
            const PropertyKey key(entry.key);
            const Property &property = *kind.property(key);
            result.properties.insert(key,
                                     property.type == PropertyType::Note
                                         ? expr::Text{text(entry)}
                                         : fromYaml(entry, property.scalars()).orThrow());
            m_bindings.set({result.id, key}, placeOfValue({}, entry));
        }
        return result;
    }

    Output output(const YamlNode &node)
    {
        allowKeys(node, {"name", "id", "description", "value", "condition", "native"});
        return {.id = identify(node, "output"),
                .name = text(required(node, "name")),
                .description = text(node["description"]),
                .value = fromYaml(node["value"], Scalars::AreText).orThrow(),
                .condition = fromYaml(node["condition"], Scalars::AreTyped).orThrow(),
                .native = fromYaml(node["native"], Scalars::AreTyped).orThrow()};
    }

    static void place(const YamlNode &node, Module &into)
    {
        QList<int> numbers;
        for (const YamlNode &item : items(node))
            numbers << integer(item);
        if (numbers.size() != 2 && numbers.size() != 4) {
            fail(node, Tr::tr("A position must be [x, y], or [x, y, width, height] for a frame"),
                 Tr::tr("Remove this line, and Hearth places the node itself."));
        }
        // The place of a resource that was deleted by hand means nothing any more.
        if (const ElementId id(node.key); into.resources.contains(id))
            into.layout.insert(id, {numbers[0], numbers[1], numbers.value(2), numbers.value(3)});
    }

    QMap<QString, const YamlNode *> m_moduleNodes;
    QHash<QString, Module> m_modules;
    QStringList m_opened; // The modules that are being read.
    Bindings m_bindings;
    QSet<ElementId> m_ids;
    QHash<QString, int> m_namesakes;
};

} // namespace

Result<LoadedDesign> readDesign(const QString &text)
{
    return attempt([&] {
        // libyaml is the stricter of the two. What only yaml-cpp reads has lines, and no ranges.
        const Result<YamlSyntax> syntax = readYamlSyntax(text, nullptr, deepestDesignYaml);
        const Result<YamlNode> lenient
            = syntax ? YamlNode() : readYaml(text, nullptr, deepestDesignYaml);
        if (!lenient)
            throw syntax.error().line == lenient.error().line ? syntax.error() : lenient.error();
        LoadedDesign loaded = Reader().read(syntax ? syntax->root : *lenient);
        loaded.bindings.setText({}, text);
        return loaded;
    });
}

Result<LoadedDesign> loadDesign(const QString &path)
{
    const Result<StoredText> file = readStoredText(path);
    const Result<LoadedDesign> loaded = file ? readDesign(file->unified()) : file.error();
    if (!loaded)
        return loaded;
    const Result<Design> design
        = withSavedPrivateValues(withLinkedFiles(loaded->design, QFileInfo(path).dir()), path);
    if (!design)
        return design.error();
    return LoadedDesign{*design, loaded->bindings, *file};
}

} // namespace hearth
