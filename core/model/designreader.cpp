#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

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
        throw Diagnostic{.code = "newer-format",
                         .summary
                         = Tr::tr("The design has format %1, and this Hearth reads up to %2")
                               .arg(version)
                               .arg(designFormatVersion),
                         .remedy = Tr::tr("Open it with a newer Hearth."),
                         .line = root["hearth"].line};
    }
    if (version < 1) {
        fail(root["hearth"], Tr::tr("There is no format %1").arg(version),
             Tr::tr("Write “hearth: %1”.").arg(designFormatVersion));
    }
}

const Kind &readKindOf(const YamlNode &node)
{
    QStringList names;
    for (const Kind &kind : catalog::all()) {
        // Lowering makes the look-ups that the palette does not offer.
        if (!kind.existing || !kind.category.isEmpty())
            names << kind.id.toString();
    }
    return catalog::kind(KindId(names[choice(required(node, "kind"), names)]));
}

class Reader
{
public:
    LoadedDesign read(const YamlNode &root)
    {
        checkVersion(root);
        allowKeys(
            root,
            {"hearth", "name", "description", "parameters", "resources", "outputs", "layout"});
        if (!root["name"].isNull())
            m_design.name = text(root["name"]);
        m_lines.set({}, std::max(root["name"].line, 1));
        m_design.description = text(root["description"]);

        for (const YamlNode &node : items(root["parameters"]))
            m_design.parameters.put(parameter(node));
        for (const YamlNode &node : items(root["resources"]))
            m_design.resources.put(resource(node));
        for (const YamlNode &node : items(root["outputs"]))
            m_design.outputs.put(output(node));
        for (const YamlNode &node : entries(root["layout"]))
            place(node);
        return {bindAddresses(m_design), m_lines};
    }

private:
    /// Elements that are written by hand need no id.
    ElementId identify(const YamlNode &node, const QString &group)
    {
        static const QRegularExpression form(R"(\A[\w-]+\z)");

        ElementId id(text(node["id"]));
        if (!id) {
            const auto taken = [this](const QString &seed) { return m_ids.contains(idFor(seed)); };
            id = idFor(uniqueName(group + '.' + text(required(node, "name")), taken));
        }
        if (m_ids.contains(id) || !form.match(id.toString()).hasMatch()) {
            fail(node["id"],
                 m_ids.contains(id) ? Tr::tr("The id %1 is used twice").arg(id.toString())
                                    : Tr::tr("An id holds only letters, digits, “_” and “-”"),
                 Tr::tr("Remove this line, and Hearth gives the element a new id."));
        }
        m_ids.insert(id);
        m_lines.set({id}, node.line);
        return id;
    }

    Parameter parameter(const YamlNode &node)
    {
        allowKeys(node, {"name", "id", "type", "description", "default"});
        Parameter result{.id = identify(node, "var"),
                         .name = text(required(node, "name")),
                         .type = ParameterType(choice(node["type"], parameterTypeNames())),
                         .description = text(node["description"])};
        result.defaultValue = fromYaml(node["default"], result.scalars()).orThrow();
        return result;
    }

    Resource resource(const YamlNode &node)
    {
        allowKeys(node, {"kind", "name", "id", "properties"});
        const Kind &kind = readKindOf(node);
        Resource result{identify(node, kind.id.toString()), kind.id, text(required(node, "name"))};

        QStringList keys;
        for (const Property &property : kind.properties) {
            if (!property.derived)
                keys << property.key.toString();
        }
        allowKeys(node["properties"], keys);
        for (const YamlNode &entry : node["properties"].children) {
            const PropertyKey key(entry.key);
            result.properties.insert(key, fromYaml(entry, kind.property(key)->scalars()).orThrow());
            m_lines.set({result.id, key}, entry.line);
        }
        return result;
    }

    Output output(const YamlNode &node)
    {
        allowKeys(node, {"name", "id", "description", "value"});
        return {.id = identify(node, "output"),
                .name = text(required(node, "name")),
                .description = text(node["description"]),
                .value = fromYaml(node["value"], Scalars::AreText).orThrow()};
    }

    void place(const YamlNode &node)
    {
        QList<int> numbers;
        for (const YamlNode &item : items(node))
            numbers << integer(item);
        if (numbers.size() != 2 && numbers.size() != 4) {
            fail(node, Tr::tr("A place is [x, y], or [x, y, width, height] for a frame"),
                 Tr::tr("Remove this line, and Hearth finds a place for the node."));
        }
        // The place of a resource that was deleted by hand means nothing any more.
        if (const ElementId id(node.key); m_design.resources.contains(id))
            m_design.layout.insert(id,
                                   {numbers[0], numbers[1], numbers.value(2), numbers.value(3)});
    }

    Design m_design;
    SourceLines m_lines;
    QSet<ElementId> m_ids;
};

} // namespace

Result<LoadedDesign> readDesign(const QString &text)
{
    return attempt([&] { return Reader().read(readYaml(text).orThrow()); });
}

Result<LoadedDesign> loadDesign(const QString &path)
{
    const Result<QString> text = readTextFile(path);
    return text ? readDesign(*text) : text.error();
}

} // namespace hearth
