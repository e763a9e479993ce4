#include "importers/hot/hotparameters.h"

#include "core/expression/pythonvalues.h"
#include "core/expression/yamlform.h"
#include "core/model/typedvalues.h"
#include "core/model/yamlplace.h"
#include "core/text/tr.h"
#include "importers/secrets.h"

#include <QRegularExpression>

namespace hearth::hot {

using namespace expr;

namespace {

/// Takes a constraint into the model, unless that has no room for it or would read it differently.
bool absorbConstraint(Parameter &parameter, const YamlNode &node)
{
    static const QRegularExpression pythonOnly(R"(\(\?[^:]|\\[1-9A-Z]|\[\[)");
    Constraints constraints = parameter.constraints;
    const QString message = node["description"].text;
    if (constraints != Constraints() && message != constraints.message)
        return false;
    constraints.message = message;
    const bool number = parameter.type == ParameterType::Number;
    const YamlNode &bounds = node[number ? "range" : "length"];
    const QString pattern = node["allowed_pattern"].text;

    if (node["allowed_values"].isList() && constraints.choices.isEmpty()) {
        const Parameter item{
            .id = {}, .name = {}, .type = number ? ParameterType::Number : ParameterType::Text};
        for (const YamlNode &choice : node["allowed_values"].children)
            constraints.choices.append(conformed(item, constantOf(choice), Target::Hot));
        if (!std::ranges::all_of(constraints.choices,
                                 [&](const Expression &choice) { return item.takes(choice); }))
            return false;
    } else if (bounds.isMap() && !constraints.least && !constraints.most) {
        for (const auto &[key, bound] :
             {std::pair("min", &constraints.least), std::pair("max", &constraints.most)}) {
            if (const Expression value = constantOf(bounds[key]); value.as<Number>())
                *bound = value.as<Number>()->value;
        }
    } else if (constraints.pattern.isEmpty() && !pattern.contains(pythonOnly)
               && QRegularExpression(pattern).isValid()) {
        // As an export wraps it.
        constraints.pattern = pattern.startsWith("(?:") && pattern.endsWith(")$")
                && QRegularExpression(pattern.mid(3).chopped(2)).isValid()
            ? pattern.mid(3).chopped(2)
            : pattern;
    }
    Parameter constrained = parameter;
    constrained.constraints = constraints;
    if (requirementsOf(constrained).size() == requirementsOf(parameter).size())
        return false;
    parameter = constrained;
    return true;
}

/// Takes the custom constraint of one of Hearth's exports into the model. Heat does not check a
/// default that is overridden, and Hearth would, so a default must meet it.
bool absorbFormat(Parameter &parameter, const YamlNode &node, const YamlNode &defaultValue)
{
    if (parameter.type != ParameterType::Text || parameter.secret
        || parameter.constraints.format != TextFormat::Any)
        return false;
    for (const TextFormat format : {TextFormat::Cidr, TextFormat::KeyPair}) {
        if (node["custom_constraint"].text == heatConstraintFor(format)
            && node["description"].text == explanationOf(format)
            && (defaultValue.isNull() || hasFormat(format, defaultValue.text)))
            parameter.constraints.format = format;
    }
    return parameter.constraints.format != TextFormat::Any;
}

Parameter parameterOf(Importer &importer, const YamlNode &node, const Place &place,
                      const Module &module)
{
    static const QMap<QString, ParameterType> types
        = {{"string", ParameterType::Text},
           {"number", ParameterType::Number},
           {"boolean", ParameterType::Boolean},
           {"comma_delimited_list", ParameterType::List},
           {"json", ParameterType::Any}};
    if (!types.contains(node["type"].text))
        importer.fail(place, Tr::tr("The parameter %1 has a missing or unknown type").arg(node.key),
                      suggestion(node["type"].text, types.keys()));
    Parameter parameter{.id = idFor(module.id.toString() + "/var." + node.key),
                        .name = freeName(module.parameters, node.key),
                        .type = types.value(node["type"].text),
                        .description = node["description"].text.trimmed(),
                        .label = node["label"].text,
                        .secret = constantOf(node["hidden"]) == Boolean{true}
                            || node["hidden"].text.toLower() == "true"};

    Map others;
    if (parameter.name != node.key)
        others.set(NativeKey::beside("name"), Text{node.key});
    List constraints;
    for (const YamlNode &constraint : node["constraints"].children) {
        if (!absorbFormat(parameter, constraint, node["default"])
            && !absorbConstraint(parameter, constraint))
            constraints.items.append(constantOf(constraint));
    }
    if (!constraints.items.isEmpty())
        others.set("constraints", constraints);
    for (const YamlNode &entry : node.children) {
        if (!QStringList{"type", "description", "label", "hidden", "constraints", "default"}
                 .contains(entry.key))
            others.set(entry.key, constantOf(entry));
    }
    parameter.native = others.entries.isEmpty() ? Expression() : others;
    return parameter;
}

void readGroups(const YamlNode &groups, Module &into)
{
    Map descriptions;
    for (const YamlNode &group : groups.children) {
        const QString label = group["label"].text;
        into.parameters.editEach([&](Parameter &parameter) {
            if (std::ranges::count(group["parameters"].children, parameter.nameFor(Target::Hot),
                                   &YamlNode::text)
                > 0)
                parameter.group = label;
        });
        if (!label.isEmpty() && !group["description"].text.isEmpty())
            descriptions.set(label, Text{group["description"].text.trimmed()});
    }
    if (!descriptions.entries.isEmpty())
        into.native = Map{into.native.entries()
                          << std::pair<QString, Expression>("parameter_groups", descriptions)};
}

} // namespace

void readParameters(Importer &importer, const YamlNode &root, const QString &file,
                    const Environments &environments, Module &into)
{

    for (const YamlNode &node : root["parameters"].children) {
        const Place place = placeOfEntry(file, node);
        Parameter parameter = parameterOf(importer, node, place, into);
        importer.place({parameter.id}, place);
        const Environments::Value value = environments.valueOf(node.key, parameter.type, !into.id);
        const auto isNested
            = [](const Expression &each) { return each.as<Map>() || each.as<List>(); };
        Expression own = constantOf(node["default"]);
        if (parameter.type == ParameterType::List && own.as<List>()
            && std::ranges::any_of(own.items(), isNested)) {
            importer.warn(
                "literal-parameter", placeOfValue(file, node["default"]),
                Tr::tr("Heat turns each item in the default of parameter %1 into a string")
                    .arg(node.key),
                Tr::tr("Use only strings there, or give the parameter the type json."),
                parameter.id);
            own = own.withChildren(
                [](const Expression &item) { return Text{python::textOf(item)}; });
        }
        if (parameter.type == ParameterType::Text && isNested(own)) {
            importer.warn("literal-parameter", placeOfValue(file, node["default"]),
                          Tr::tr("Heat turns the default of parameter %1 into a string, and does "
                                 "not evaluate functions in it")
                              .arg(node.key),
                          Tr::tr("Give a plain string as the default."), parameter.id);
        }
        if (parameter.type == ParameterType::Any && own.as<Text>() && own != Text{} && !into.id
            && value.value.isNull() && !python::fromJson(toText(own))) {
            importer.fail(placeOfValue(file, node["default"]),
                          Tr::tr("The default of parameter %1 is not valid JSON").arg(node.key),
                          Tr::tr("Write a map or a list, or give the parameter the type string."));
        }
        // What everyone who reads the template sees is no secret, whatever its name.
        if (!parameter.secret && !holdsPrivateKey(node["default"].text))
            parameter.defaultValue = conformed(parameter, own, Target::Hot);
        else if (!own.isNull() && value.value.isNull())
            importer.setDefault(parameter, own, place, Target::Hot);
        if (!value.value.isNull() && into.id)
            importer.setDefault(parameter, value.value, value.place, Target::Hot);
        else if (!value.value.isNull())
            importer.setGivenValue(parameter, value.value, value.place, Target::Hot);
        if (!value.value.isNull())
            importer.source().givenValues.insert(parameter.id, value.place);
        into.parameters.put(parameter);
    }
    readGroups(root["parameter_groups"], into);

    for (const auto &[name, values] : environments.parameters.asKeyValueRange()) {
        if (!into.id && !root["parameters"].find(name))
            importer.report({.code = "unknown-parameter",
                             .summary = Tr::tr("The template has no parameter “%1”").arg(name),
                             .remedy = Tr::tr("Heat refuses a value for it. Remove the value, or "
                                              "move it to parameter_defaults.")},
                            values.last().place);
    }
}

} // namespace hearth::hot
