#include "importers/hot/hotfunctions.h"

#include "core/expression/path.h"
#include "core/expression/valuetype.h"
#include "core/expression/yamlform.h"
#include "core/recognition/heatfunctions.h"

namespace hearth::hot {

using namespace expr;

namespace {

Expression heatCall(const QString &name, const Expression &argument)
{
    return HeatCall{name, argument};
}

Expression dangling(const QString &sort, const QString &name)
{
    return Attribute{Name{sort}, toValidName(name)};
}

bool isScalarOrCall(const Expression &value)
{
    return !value.as<List>() && !value.as<Map>();
}

bool mayBeLeftOut(const Expression &value)
{
    return HeatCall::is(value, "if") && value.children().first().items().size() == 2;
}

/// Heat's list_join refuses numbers and booleans, and turning the call into a template would hide
/// that.
bool isNumberOrBoolean(const Module &module, const Expression &value)
{
    if (value.as<Conditional>()) {
        return std::ranges::any_of(value.children().mid(1), [&](const Expression &side) {
            return side.as<Number>() || side.as<Boolean>() || isNumberOrBoolean(module, side);
        });
    }
    const Parameter *parameter = module.parameters.find(Path::of(value).root.target());
    if (!parameter || value.target()) {
        return parameter
            && (parameter->type == ParameterType::Number
                || parameter->type == ParameterType::Boolean);
    }
    const Result<Expression> usual = evaluate(value, {{parameter->id, parameter->defaultValue}});
    const auto isEither
        = [](const Expression &each) { return each.as<Number>() || each.as<Boolean>(); };
    // Another parameter may choose the key.
    return usual
        && (usual->isConstant() ? isEither(*usual) : parameter->defaultValue.any(isEither));
}

/// Turns the call into a template, which is easier to edit and gives the same bytes.
Expression joined(const Module &module, const Expression &argument)
{
    const QList<Expression> a = argument.items();
    if (a.size() != 2 || !a[0].as<Text>())
        return heatCall("list_join", argument);
    if (!a[1].as<List>())
        return a[1].isConstant() ? heatCall("list_join", argument) : Call{"join", a};
    QList<Expression> parts;
    for (const Expression &item : a[1].items()) {
        if (item.isConstant() ? !item.as<Text>()
                              : !isScalarOrCall(item) || item.any(mayBeLeftOut)
                    || isNumberOrBoolean(module, item))
            return heatCall("list_join", argument);
        parts << (parts.isEmpty() ? Text{} : a[0]) << item;
    }
    return concatenate(parts);
}

Expression replaced(const QString &name, const Expression &argument)
{
    const Expression values = argument.field("params");
    const bool plain = argument.field("template").as<Text>() && values.as<Map>()
        && std::ranges::all_of(values.children(), isScalarOrCall);
    return plain ? recognition::withReplacements(argument.field("template"), toMap(values))
                 : heatCall(name, argument);
}

} // namespace

ValueReader::ValueReader(const Module &module, const YamlNode &root, QString version,
                         Carrier carrier)
    : m_module(module)
    , m_root(root)
    , m_version(std::move(version))
    , m_carrier(std::move(carrier))
{
    for (const Parameter &parameter : module.parameters)
        m_parameters.insert(parameter.nameFor(Target::Hot), parameter.id);
    for (const YamlNode &node : root["resources"].children)
        m_resources.insert(node.key);
}

ElementId ValueReader::resourceId(const Module &module, const QString &name)
{
    return idFor(module.id.toString() + "/resource." + name);
}

ElementId ValueReader::conditionId(const Module &module, const QString &name)
{
    return idFor(module.id.toString() + "/condition." + name);
}

Expression ValueReader::value(const YamlNode &node) const
{
    return read(node, Context::Value);
}

Expression ValueReader::condition(const YamlNode &node) const
{
    if (!constantOf(node).as<Text>())
        return read(node, Context::Condition);
    return m_root["conditions"].find(node.text) ? Reference{conditionId(m_module, node.text)}
                                                : dangling("condition", node.text);
}

Expression ValueReader::resource(const QString &name) const
{
    return m_resources.contains(name) ? native::wholeOf(resourceId(m_module, name))
                                      : dangling("resource", name);
}

/// A function that is too new for the template's version is plain data to Heat.
bool ValueReader::isFunction(const QString &key, Context context) const
{
    if (context == Context::Condition && QStringList{"equals", "not", "and", "or"}.contains(key))
        return true;
    if (key == "Ref" || key.startsWith("Fn::"))
        return m_version < (key == "Fn::Select" ? "2015-10-15" : "2014-10-16");
    const QString since = recognition::versionThatAdds(key);
    return !since.isEmpty() && since <= m_version;
}

Expression ValueReader::read(const YamlNode &node, Context context) const
{
    if (node.isScalar())
        return constantOf(node);
    if (node.isMap() && node.children.size() == 1 && isFunction(node.children.front().key, context))
        return call(node.children.front(), context);
    List list;
    Map map;
    for (const YamlNode &child : node.children) {
        // Many of Heat's own types hold the definition of another resource.
        const bool isType = child.key == "type" && child.isScalar()
            && (node.find("properties") || node.key.startsWith("resource"));
        list.items.append(isType ? Text{m_carrier(child, true)} : read(child, context));
        map.entries.append({child.key, list.items.last()});
    }
    return node.isList() ? Expression(list) : map;
}

Expression ValueReader::call(const YamlNode &argument, Context context) const
{
    const QString &name = argument.key;
    const std::vector<YamlNode> &given = argument.children;
    if (name == "not")
        return Call{"!", {condition(argument)}};
    if ((name == "and" || name == "or") && argument.isList() && !given.empty()) {
        // Heat's `and` and `or` take any number of terms, and the model's tree must stay shallow.
        QList<Expression> terms;
        for (const YamlNode &term : given)
            terms << condition(term);
        while (terms.size() > 1) {
            for (qsizetype i = 0; i + 1 < terms.size(); ++i)
                terms[i] = Call{name == "and" ? "&&" : "||", {terms[i], terms.takeAt(i + 1)}};
        }
        return terms.first();
    }
    if (name == "if" && argument.isList() && !given.empty()) {
        QList<Expression> a = {condition(given.front())};
        for (size_t i = 1; i < given.size(); ++i)
            a << value(given[i]);
        return a.size() == 3 && !a[1].isNull() && !a[2].isNull() ? Conditional{a[0], a[1], a[2]}
                                                                 : heatCall(name, List{a});
    }
    if (name == "get_file" && argument.isScalar())
        return Call{"file", {Text{m_carrier(argument, false)}}};
    if (name == "Ref" || name.startsWith("Fn::"))
        return ofCloudFormation(argument);

    const Expression a = read(argument, context);
    if (name == "equals" && a.as<List>() && a.items().size() == 2)
        return Call{"==", a.items()};
    if (name == "get_param")
        return parameter(a);
    if (name == "get_resource" && argument.isScalar())
        return resource(argument.text);
    if (name == "get_attr")
        return attribute(a);
    if (name == "list_join" && context == Context::Value)
        return joined(m_module, a);
    return name.startsWith("str_replace") ? replaced(name, a) : heatCall(name, a);
}

/// The first version of HOT had these too. No later one has, so they are translated.
Expression ValueReader::ofCloudFormation(const YamlNode &argument) const
{
    const QString name = argument.key.section("::", -1);
    const Expression whole = value(argument);
    const QList<Expression> a = whole.items();
    if (name == "Ref")
        return m_resources.contains(argument.text) ? resource(argument.text) : parameter(whole);
    if (name == "GetAtt")
        return attribute(whole);
    if (name == "Join")
        return joined(m_module, whole);
    if (name == "Base64")
        return whole;
    if (name == "Split")
        return heatCall("str_split", whole);
    if (name == "Replace")
        return replaced("str_replace", Map{{{"template", a.value(1)}, {"params", a.value(0)}}});
    if (name != "Select")
        return heatCall(name == "ResourceFacade" ? "resource_facade" : argument.key, whole);
    const Expression key
        = attempt([&] { return toInteger(a.value(0)); }) ? Number{toNumber(a[0])} : a.value(0);
    if (Path::of(a.value(1)).root.target() || (a.value(1).isConstant() && key.isConstant()))
        return Index{a.value(1), key};
    return heatCall(
        "yaql",
        Map{{{"expression", Text{"$.data[0][$.data[1]]"}}, {"data", List{{a.value(1), key}}}}});
}

Expression ValueReader::parameter(const Expression &argument) const
{
    const QList<Expression> steps = argument.items();
    const QString name = literalOf<QString>(steps.value(0)).value_or("");
    if (name == "OS::stack_name" || name == "AWS::StackName")
        return DeploymentName{};
    if (m_parameters.contains(name))
        return Path{Reference{m_parameters[name]}, steps.mid(1)}.toExpression();
    return name.isEmpty() || name.contains("::") ? heatCall("get_param", argument)
                                                 : dangling("var", name);
}

Expression ValueReader::attribute(const Expression &argument) const
{
    const QList<Expression> steps = argument.items();
    if (!steps.value(0).as<Text>() || !argument.as<List>())
        return heatCall("get_attr", argument);
    const Expression whole = resource(toText(steps[0]));
    return steps.size() == 1 ? heatCall("get_attr", List{{whole}})
                             : Path{whole, steps.mid(1)}.toExpression();
}

} // namespace hearth::hot
