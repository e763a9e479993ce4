#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/modules.h"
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

void addUnlessEmpty(YamlNode &map, const QString &key, YamlNode child, bool spaced = false)
{
    if (!child.children.empty())
        map.add(key, std::move(child)).spaced = spaced;
}

YamlNode constraintsNode(const Constraints &constraints)
{
    YamlNode node = YamlNode::map();
    YamlNode choices = YamlNode::list();
    for (const Expression &choice : constraints.choices)
        choices.children.push_back(choice.as<form::Text>() ? YamlNode::string(toText(choice))
                                                           : YamlNode::literal(toText(choice)));
    addUnlessEmpty(node, "choices", choices);
    if (constraints.least)
        node.add("least", YamlNode::literal(numberToString(*constraints.least)));
    if (constraints.most)
        node.add("most", YamlNode::literal(numberToString(*constraints.most)));
    addText(node, "pattern", constraints.pattern);
    addText(node, "message", constraints.message);
    return node;
}

YamlNode write(const Design &, const Parameter &parameter)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, parameter);
    addText(node, "type", parameterTypeNames()[int(parameter.type)]);
    addText(node, "label", parameter.label);
    addText(node, "group", parameter.group);
    addText(node, "description", parameter.description);
    if (parameter.secret)
        node.add("secret", YamlNode::literal("true"));
    else if (!parameter.defaultValue.isNull())
        node.add("default", toYaml(parameter.defaultValue, parameter.scalars()));
    addUnlessEmpty(node, "constraints", constraintsNode(parameter.constraints));
    return node;
}

YamlNode write(const Design &design, const Environment &environment)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, environment);
    YamlNode values = YamlNode::map();
    for (const Parameter &parameter : design.parameters) {
        if (!parameter.secret && environment.values.contains(parameter.id))
            values.add(parameter.name,
                       toYaml(environment.values[parameter.id], parameter.scalars()));
    }
    addUnlessEmpty(node, "values", values);
    return node;
}

YamlNode write(const Design &design, const Resource &resource)
{
    YamlNode node = YamlNode::map();
    addText(node, "kind", resource.kind.toString());
    addIdentity(node, resource);
    if (resource.module)
        node.add("module", YamlNode::string(design.modules.at(resource.module).name));
    YamlNode properties = YamlNode::map();
    for (const Property &property : resource.type().properties) {
        const Expression value = resource.value(property.key);
        if (!resource.properties.contains(property.key) || property.derived
            || (property.secret && value.isConstant()))
            continue;
        properties.add(property.key.toString(),
                       property.type == PropertyType::Note
                           ? YamlNode::string(literalOf<QString>(value).value_or(""))
                           : toYaml(unbind(design, value), property.scalars()));
    }
    addUnlessEmpty(node, "properties", properties);
    return node;
}

YamlNode write(const Design &design, const Output &output)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, output);
    addText(node, "description", output.description);
    node.add("value", toYaml(unbind(design, output.value), Scalars::AreText));
    if (!output.condition.isNull())
        node.add("condition", toYaml(unbind(design, output.condition), Scalars::AreTyped));
    return node;
}

YamlNode write(const Design &design, const Module &module);

YamlNode section(const Design &design, const auto &elements)
{
    YamlNode list = YamlNode::list();
    for (const auto &element : elements)
        list.children.emplace_back(write(design, element)).spaced = true;
    return list;
}

YamlNode settingsSection(const ExportSettings &settings)
{
    const ExportSettings usual;
    YamlNode node = YamlNode::map();
    if (settings.release != usual.release)
        addText(node, "release", nameOf(settings.release));
    if (settings.provider != usual.provider)
        node.add("provider", YamlNode::literal(QString::number(settings.provider)));
    if (settings.backend != usual.backend)
        addText(node, "backend", backendNames[int(settings.backend)]);
    for (const BackendField &field : backendFields)
        addText(node, field.key, settings.*field.value);
    return node;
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

void addBody(YamlNode &node, const Design &design)
{
    addUnlessEmpty(node, "parameters", section(design, design.parameters), true);
    addUnlessEmpty(node, "environments", section(design, design.environments), true);
    addUnlessEmpty(node, "resources", section(design, design.resources), true);
    addUnlessEmpty(node, "outputs", section(design, design.outputs), true);
    addUnlessEmpty(node, "layout", layoutSection(design), true);
}

YamlNode write(const Design &design, const Module &module)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, module);
    addText(node, "description", module.description);
    addBody(node, opened(design, module.id));
    return node;
}

} // namespace

QString writeDesign(const Design &design)
{
    YamlNode root = YamlNode::map();
    root.add("hearth", YamlNode::literal(QString::number(designFormatVersion)));
    root.add("name", YamlNode::string(design.name));
    addText(root, "description", design.description);
    addUnlessEmpty(root, "settings", settingsSection(design.settings), true);
    addBody(root, design);
    addUnlessEmpty(root, "modules", section(design, design.modules), true);
    return writeYaml(root).text();
}

} // namespace hearth
