#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/text/yamlwriter.h"

namespace hearth {
namespace {

void addText(YamlNode &map, const QString &key, const QString &text)
{
    if (!text.isEmpty())
        map.add(key, YamlNode::string(text));
}

void addIdentity(YamlNode &map, const auto &element)
{
    map.add("name", YamlNode::string(element.name));
    addText(map, "id", element.id.toString());
}

YamlNode write(const Design &, const Parameter &parameter)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, parameter);
    addText(node, "type", parameterTypeNames()[int(parameter.type)]);
    addText(node, "description", parameter.description);
    if (!parameter.defaultValue.isNull())
        node.add("default", toYaml(parameter.defaultValue, parameter.scalars()));
    return node;
}

YamlNode write(const Design &design, const Resource &resource)
{
    YamlNode node = YamlNode::map();
    addText(node, "kind", resource.kind.toString());
    addIdentity(node, resource);

    YamlNode properties = YamlNode::map();
    for (const Property &property : resource.type().properties) {
        if (resource.properties.contains(property.key)) {
            properties.add(
                property.key.toString(),
                toYaml(unbind(design, resource.value(property.key)), property.scalars()));
        }
    }
    if (!properties.children.empty())
        node.add("properties", std::move(properties));
    return node;
}

YamlNode write(const Design &design, const Output &output)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, output);
    addText(node, "description", output.description);
    node.add("value", toYaml(unbind(design, output.value), Scalars::AreText));
    return node;
}

YamlNode section(const Design &design, const auto &elements)
{
    YamlNode list = YamlNode::list();
    for (const auto &element : elements)
        list.children.emplace_back(write(design, element)).spaced = true;
    return list;
}

YamlNode layoutSection(const Design &design)
{
    YamlNode layout = YamlNode::map();
    for (const Resource &resource : design.resources) {
        if (!design.layout.contains(resource.id))
            continue;
        const QRect place = design.layout[resource.id];
        QList<int> numbers = {place.x(), place.y()};
        if (!place.isNull())
            numbers << place.width() << place.height();

        YamlNode &node = layout.add(resource.id.toString(), YamlNode::list());
        node.flow = true;
        node.comment = addressOf(design, resource.id);
        for (const int number : numbers)
            node.children.push_back(YamlNode::literal(QString::number(number)));
    }
    return layout;
}

} // namespace

QString writeDesign(const Design &design)
{
    YamlNode root = YamlNode::map();
    root.add("hearth", YamlNode::literal(QString::number(designFormatVersion)));
    root.add("name", YamlNode::string(design.name));
    addText(root, "description", design.description);

    const auto addSection = [&](const QString &key, YamlNode node) {
        if (!node.children.empty())
            root.add(key, std::move(node)).spaced = true;
    };
    addSection("parameters", section(design, design.parameters));
    addSection("resources", section(design, design.resources));
    addSection("outputs", section(design, design.outputs));
    addSection("layout", layoutSection(design));
    return writeYaml(root).text();
}

} // namespace hearth
