#include "core/model/addresses.h"
#include "core/model/designfile.h"
#include "core/model/expectations.h"
#include "core/model/modules.h"
#include "core/model/privatevalues.h"
#include "core/model/sourcefile.h"
#include "core/text/yamlwriter.h"

namespace hearth {
namespace {

void addIdentity(YamlNode &map, const auto &element)
{
    map.add("name", YamlNode::string(element.name));
    map.addText("id", element.id.toString());
}

YamlNode constraintsNode(const Constraints &constraints)
{
    YamlNode node = YamlNode::map();
    YamlNode choices = YamlNode::list();
    for (const Expression &choice : constraints.choices)
        choices.children.push_back(choice.as<expr::Text>() ? YamlNode::string(toText(choice))
                                                           : YamlNode::literal(toText(choice)));
    node.addUnlessEmpty("choices", choices);
    if (constraints.least)
        node.add("least", YamlNode::literal(numberToString(*constraints.least)));
    if (constraints.most)
        node.add("most", YamlNode::literal(numberToString(*constraints.most)));
    node.addText("pattern", constraints.pattern);
    node.addText("message", constraints.message);
    if (constraints.format != TextFormat::Any)
        node.addText("format", textFormatNames()[int(constraints.format)]);
    return node;
}

YamlNode write(const Design &design, const Parameter &parameter)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, parameter);
    node.addText("type", parameterTypeNames()[int(parameter.type)]);
    node.addText("label", parameter.label);
    node.addText("group", parameter.group);
    node.addText("description", parameter.description);
    const Expression shared
        = parameter.privateValue ? parameter.privateValue->sharedDefault : parameter.defaultValue;
    if (parameter.privateValue)
        node.add("private", YamlNode::literal("true"));
    if (parameter.secret)
        node.add("secret", YamlNode::literal("true"));
    else if (!shared.isNull())
        node.add("default", toYaml(shared, parameter.scalars()));
    node.addUnlessEmpty("constraints", constraintsNode(parameter.constraints));
    node.addUnlessEmpty("native", toYaml(unbind(design, parameter.native), Scalars::AreTyped));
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
    node.addUnlessEmpty("values", values);
    return node;
}

YamlNode write(const Design &design, const Resource &resource)
{
    YamlNode node = YamlNode::map();
    node.addText("kind", resource.kind.toString());
    addIdentity(node, resource);
    if (resource.module)
        node.add("module", YamlNode::string(design.modules.at(resource.module).name));
    if (resource.source)
        node.add("source", sourcefile::toYaml(*resource.source));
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
    node.addUnlessEmpty("properties", properties);
    return node;
}

YamlNode write(const Design &design, const Output &output)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, output);
    node.addText("description", output.description);
    node.add("value", toYaml(unbind(design, output.value), Scalars::AreText));
    if (!output.condition.isNull())
        node.add("condition", toYaml(unbind(design, output.condition), Scalars::AreTyped));
    node.addUnlessEmpty("native", toYaml(unbind(design, output.native), Scalars::AreTyped));
    return node;
}

YamlNode write(const Design &design, const Module &module);

YamlNode section(const Design &design, const auto &elements)
{
    YamlNode list = YamlNode::list();
    for (const auto &element : elements) {
        YamlNode &node = list.children.emplace_back(write(design, element));
        node.spaced = true;
        node.owner = element.id;
    }
    return list;
}

YamlNode settingsSection(const ExportSettings &settings)
{
    const ExportSettings usual;
    YamlNode node = YamlNode::map();
    if (settings.release != usual.release)
        node.addText("release", nameOf(settings.release));
    if (settings.provider != usual.provider)
        node.add("provider", YamlNode::literal(QString::number(settings.provider)));
    if (settings.backend != usual.backend)
        node.addText("backend", backendNames[int(settings.backend)]);
    for (const BackendField &field : backendFields)
        node.addText(field.key, settings.*field.value);
    if (settings.routes != usual.routes)
        node.addText("routes", routeFormNames[int(settings.routes)]);
    if (settings.sharedState)
        node.add("shared_state", YamlNode::literal("true"));
    return node;
}

YamlNode stampSection(const ImportStamp &stamp)
{
    YamlNode node = YamlNode::map();
    node.addText("digest", stamp.digest);
    if (stamp.hadState)
        node.add("had_state", YamlNode::literal("true"));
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
    node.addUnlessEmpty("parameters", section(design, design.parameters), true);
    node.addUnlessEmpty("environments", section(design, design.environments), true);
    node.addUnlessEmpty("resources", section(design, design.resources), true);
    node.addUnlessEmpty("outputs", section(design, design.outputs), true);
    YamlNode sentences = YamlNode::list();
    for (const Expectation &expectation : expectationsOf(design))
        sentences.children.push_back(YamlNode::string(toSentence(design, expectation)));
    node.addUnlessEmpty("expectations", sentences, true);
    YamlNode moves = YamlNode::list();
    for (const Move &move : design.moves) {
        YamlNode &entry = moves.children.emplace_back(YamlNode::map());
        entry.addText("from", move.from);
        entry.addText("to", move.to);
    }
    node.addUnlessEmpty("moved", moves, true);
    sourcefile::addImport(node, design);
    node.addUnlessEmpty("layout", layoutSection(design), true);
}

YamlNode write(const Design &design, const Module &module)
{
    YamlNode node = YamlNode::map();
    addIdentity(node, module);
    node.addText("description", module.description);
    addBody(node, moduleAsDesign(design, module.id));
    return node;
}

/// References are saved as names. A file that was written by hand, or merged, can bring a name that
/// is malformed or taken; once something refers to that element, it needs a name that leads there.
Module withReferableNames(Module module, const QList<Expectation> &expectations)
{
    QSet<QString> addresses;
    QList<ElementId> unreachable;
    for (const ElementId &id : module.parameters.ids() + module.resources.ids()) {
        const QString address = addressOf(module, id);
        if (addresses.contains(address) || !isValidName(module.nameOf(id)))
            unreachable << id;
        addresses.insert(address);
    }
    if (unreachable.isEmpty())
        return module;

    QList<ElementId> wanted;
    for (const Expectation &expectation : expectations)
        wanted << expectation.from << expectation.to;
    module.transformValues([&](const Expression &value) {
        wanted += value.references();
        return value;
    });
    for (const ElementId &id : std::as_const(unreachable)) {
        const QString name = module.nameOf(id);
        if (wanted.contains(id) && module.parameters.contains(id))
            module.parameters.edit(id).name = freeName(module.parameters, name);
        else if (wanted.contains(id))
            module.resources.edit(id).name = freeName(module, module.resources.at(id).kind, name);
    }
    return module;
}

Design withReferableNames(Design design)
{
    for (const ElementId &id : design.modules.ids()) {
        Module module = withReferableNames(design.modules.at(id), design.expectations);
        if (!isValidName(module.name) && !design.expectations.isEmpty())
            module.name = freeName(design.modules, module.name);
        if (module != design.modules.at(id))
            design = withModule(design, module);
    }
    design.editModule({}) = withReferableNames(design, design.expectations);
    return design;
}

} // namespace

YamlNode designAsYaml(const Design &drawn)
{
    const Design design = withReferableNames(drawn);
    YamlNode root = YamlNode::map();
    root.add("hearth", YamlNode::literal(QString::number(designFormatVersion)));
    root.add("name", YamlNode::string(design.name));
    root.addText("description", design.description);
    root.addUnlessEmpty("settings", settingsSection(design.settings), true);
    addBody(root, design);
    root.addUnlessEmpty("modules", section(design, design.modules), true);
    root.addUnlessEmpty("import_stamp", stampSection(design.importStamp), true);
    return root;
}

QString writeDesign(const Design &drawn)
{
    return writeYaml(designAsYaml(drawn)).text();
}

} // namespace hearth
