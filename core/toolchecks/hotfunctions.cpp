#include "core/toolchecks/hotfunctions.h"

#include "core/expression/functions.h"
#include "core/expression/path.h"
#include "core/expression/pythonvalues.h"
#include "core/expression/valuetype.h"
#include "core/schema/schema.h"
#include "core/text/tr.h"

namespace hearth::toolchecks {

using namespace expr;

namespace {

struct HeatSignature {
    QString usage;
    /// For one that takes a list: how many items.
    qsizetype fewest = 0;
    qsizetype most = 0;
    /// For one that takes a map.
    QStringList keys = {};
};

const QHash<QString, HeatSignature> &heatSignatures()
{
    constexpr int many = Function::many;
    static const HeatSignature replacing{.usage = "{template: TEXT, params: MAP}",
                                         .keys = {"template", "params"}};
    static const QHash<QString, HeatSignature> all = {
        {"and", {"[CONDITION, CONDITION]", 2, many}},
        {"contains", {"[VALUE, LIST]", 2, 2}},
        {"digest", {"[ALGORITHM, TEXT]", 2, 2}},
        {"equals", {"[VALUE, VALUE]", 2, 2}},
        {"filter", {"[VALUES, LIST]", 2, 2}},
        {"get_attr", {"[RESOURCE, ATTRIBUTE]", 1, many}},
        {"if", {"[CONDITION, VALUE, VALUE]", 2, 3}},
        {"list_join", {"[SEPARATOR, LIST]", 2, many}},
        {"map_replace", {"[MAP, {keys: MAP, values: MAP}]", 2, 2}},
        {"or", {"[CONDITION, CONDITION]", 2, many}},
        {"repeat", {.usage = "{for_each: MAP, template: VALUE}", .keys = {"for_each", "template"}}},
        {"str_replace", replacing},
        {"str_replace_strict", replacing},
        {"str_replace_vstrict", replacing},
        {"str_split", {"[SEPARATOR, TEXT]", 2, 3}},
        {"yaql", {.usage = "{expression: TEXT, data: VALUE}", .keys = {"expression", "data"}}}};
    return all;
}

void checkPseudoParameter(const Expression &argument)
{
    static const QStringList names = {"OS::project_id", "OS::stack_id", "OS::stack_name"};
    const auto name = literalOf<QString>(argument.items().value(0));
    if (name && !names.contains(*name) && !name->startsWith("AWS::")) {
        throw Diagnostic{.code = "dangling-reference",
                         .summary = Tr::tr("there is no parameter “%1”").arg(*name),
                         .remedy = suggestion(*name, names)};
    }
    const Expression first = argument.items().value(0);
    if ((first.isConstant() || first.as<List>() || first.as<Map>()) && !name)
        failEvaluation(Tr::tr("get_param needs the name of a parameter"),
                       Tr::tr("Write “get_param: NAME”."));
}

bool mayBeMap(const Expression &value)
{
    return value.as<Map>() || !(value.isConstant() || value.as<List>());
}

const schema::Field *attributesOf(const Resource &resource)
{
    const schema::ResourceType *type
        = resource.isNative() && resource.hasForm(Provenance::Form::Own)
        ? schema::find(resource.source->type)
        : nullptr;
    return type && type->attributes.listsFields ? &type->attributes : nullptr;
}

const schema::Field *fieldAfter(const schema::Field &field, const Expression &step)
{
    return field.listsFields ? field.field(literalOf<QString>(step).value_or(""))
                             : field.item.get();
}

/// A group has attributes of its own, and passes any other on to its members.
void checkAttributeOfGroup(const Resource &group, const QString &name)
{
    static const QStringList own = {"attributes", "refs", "refs_map", "removed_rsrc_list", "show"};
    const schema::ResourceType *member = schema::find(group.source->type);
    if (!member || !member->attributes.listsFields || name.startsWith("resource.")
        || member->attributes.field(name) || own.contains(name))
        return;
    QStringList names;
    for (const schema::Field &each : member->attributes.fields)
        names << each.name;
    throw Diagnostic{.code = "unknown-attribute",
                     .summary = Tr::tr("%1 has no attribute “%2”").arg(group.source->type, name),
                     .remedy = suggestion(name, names)};
}

} // namespace

void checkHeatCall(const HeatCall &call)
{
    const Expression &argument = call.argument;
    if (call.function == "get_param")
        return checkPseudoParameter(argument);
    if (call.function == "get_resource" && (argument.as<List>() || argument.as<Map>()))
        failEvaluation(Tr::tr("get_resource needs the name of a resource"),
                       Tr::tr("Write “get_resource: NAME”."));
    if (call.function == "get_file" && (argument.as<List>() || argument.as<Map>()))
        failEvaluation(Tr::tr("get_file needs the path of a file"),
                       Tr::tr("Write “get_file: PATH”."));
    if (const Expression first = argument.items().value(0);
        call.function == "get_attr" && first.isConstant() && !first.as<Text>())
        failEvaluation(Tr::tr("get_attr needs the name of a resource"),
                       Tr::tr("Write “get_attr: [RESOURCE, ATTRIBUTE]”."));
    const auto found = heatSignatures().constFind(call.function);
    if (found == heatSignatures().cend()
        || !(argument.isConstant() || argument.as<List>() || argument.as<Map>()))
        return;
    const qsizetype count = argument.items().size();
    const auto has = [&](const QString &key) { return argument.as<Map>()->find(key); };
    const bool fits = found->keys.isEmpty()
        ? argument.as<List>() && count >= found->fewest && count <= found->most
        : argument.as<Map>() && std::ranges::all_of(found->keys, has)
            && (!found->keys.contains("params") || mayBeMap(argument.field("params")));
    if (!fits) {
        failEvaluation(Tr::tr("the argument of %1 has the wrong form").arg(call.function),
                       Tr::tr("Write “%1: %2”.").arg(call.function, found->usage));
    }
}

bool isCheckedOnReading(const HeatCall &call)
{
    static const QStringList late
        = {"digest", "get_file", "get_param", "get_resource", "map_replace"};
    return call.function == "get_attr" ? call.argument.items().isEmpty()
                                       : !late.contains(call.function);
}

/// Heat joins the items with commas, which takes strings, or else maps alone.
static void checkListForTemplate(const QString &name, const Expression &list)
{
    const QList<Expression> items = list.as<List>() ? list.items() : QList<Expression>();
    const bool isOfMaps = items.value(0).as<Map>();
    const auto isWrong = [&](const Expression &item) {
        const bool isKnown = item.isConstant() || item.as<List>() || item.as<Map>();
        return isKnown && (isOfMaps ? !item.as<Map>() : !item.as<Text>() && !item.isNull());
    };
    if ((items.value(0).isConstant() || isOfMaps) && std::ranges::any_of(items, isWrong)) {
        throw Diagnostic{
            .code = "invalid-type",
            .summary = Tr::tr("Heat fails on the list “%1”, which has an item that is not a string")
                           .arg(name),
            .remedy = Tr::tr("Put each item in quotes, or make the parameter's type json.")};
    }
}

void checkValueForTemplate(const Parameter &parameter, const Expression &value)
{
    const QString name = parameter.nameFor(Target::Hot);
    if (parameter.type == ParameterType::List)
        return checkListForTemplate(name, value);
    const bool isJson
        = parameter.type == ParameterType::Map || parameter.type == ParameterType::Any;
    if (const QString text = literalOf<QString>(value).value_or("");
        isJson && !text.isEmpty() && !python::fromJson(text)) {
        throw Diagnostic{
            .code = "invalid-type",
            .summary
            = Tr::tr("“%1” is a json parameter, but its value is not valid JSON").arg(name),
            .remedy = Tr::tr("Give a map or a list.")};
    }
}

HclType typeInHeat(const Module &module, const Expression &value)
{
    static const HclType text{HclType::Kind::String};
    static const HclType list = HclType::collection(HclType::Kind::List, {});
    static const HclType map = HclType::collection(HclType::Kind::Map, {});
    if (value.as<Template>() || value.as<DeploymentName>() || native::isWhole(value)
        || value.call("join") || value.call("file"))
        return text;
    if (const auto call = HeatCall::of(value)) {
        static const QHash<QString, HclType> results
            = {{"digest", text},     {"list_concat", list}, {"list_concat_unique", list},
               {"list_join", text},  {"make_url", text},    {"map_merge", map},
               {"map_replace", map}, {"repeat", list},      {"str_replace", text}};
        return results.value(call->function);
    }
    if (const Parameter *parameter = module.parameters.find(value.target())) {
        static const QMap<ParameterType, HclType> types
            = {{ParameterType::Text, text},
               {ParameterType::List, list},
               {ParameterType::Number, {HclType::Kind::Number}},
               {ParameterType::Boolean, {HclType::Kind::Bool}}};
        return types.value(parameter->type);
    }
    const Path path = Path::of(value);
    const Resource *resource = module.resources.find(path.root.target());
    if (!resource)
        return value.isConstant() || value.as<List>() || value.as<Map>() ? HclType::of(value)
                                                                         : HclType();
    const schema::Field *field = attributesOf(*resource);
    for (const Expression &step : path.steps.mid(1))
        field = field ? fieldAfter(*field, step) : nullptr;
    // Heat's schemas declare many attributes as strings that are not.
    return !field                                 ? HclType()
        : field->isList()                         ? list
        : field->type == schema::Field::Type::Map ? map
                                                  : HclType();
}

void checkTypesOfParts(const Module &module, const Expression &node)
{
    using Kind = HclType::Kind;
    const auto require
        = [&](const Expression &part, const QList<HclType::Kind> &kinds, const QString &what) {
              const HclType type = typeInHeat(module, part);
              if (type != HclType() && !kinds.contains(type.kind)) {
                  failEvaluation(Tr::tr("%1 cannot be %2").arg(what, describe(type)),
                                 Tr::tr("Check the order of its parts, and their indentation."));
              }
          };
    const std::optional<HeatCall> call = HeatCall::of(node);
    if (call && call->function.startsWith("str_replace")) {
        require(call->argument.field("template"), {Kind::String},
                Tr::tr("the template of str_replace"));
        require(call->argument.field("params"), {Kind::Map, Kind::Object},
                Tr::tr("the params of str_replace"));
    }
    const QList<Expression> parts = call && call->function == "list_join" ? call->argument.items()
        : node.call("join")                                               ? node.children()
                                                                          : QList<Expression>();
    if (parts.size() > 1)
        require(parts.first(), {Kind::String}, Tr::tr("the separator of list_join"));
    for (const Expression &item :
         parts.value(1).as<List>() ? parts[1].items() : QList<Expression>()) {
        if (const Kind kind = typeInHeat(module, item).kind;
            kind == Kind::Number || kind == Kind::Bool) {
            failEvaluation(
                Tr::tr("list_join cannot take %1").arg(describe(typeInHeat(module, item))),
                Tr::tr("Make it text, or use str_replace."));
        }
    }
    // Heat passes over a list that is blank, as a parameter may be.
    if (parts.size() > 1 && parts[1].as<DeploymentName>())
        require(parts[1], {}, Tr::tr("the list of list_join"));
}

void checkAttributePath(const Resource &resource, const QList<Expression> &steps)
{
    if (!steps.isEmpty() && steps.first().isConstant() && !steps.first().as<Text>())
        failEvaluation(Tr::tr("get_attr needs the name of an attribute"),
                       Tr::tr("Write “get_attr: [RESOURCE, ATTRIBUTE]”."));
    if (std::ranges::any_of(
            steps, [](const Expression &step) { return step.as<List>() || step.as<Map>(); }))
        failEvaluation(Tr::tr("an item in the path of get_attr cannot be a list or a map"),
                       Tr::tr("Give a key or a number."));
    if (resource.isNative() && resource.has(keys::count) && steps.value(0).as<Text>())
        checkAttributeOfGroup(resource, toText(steps.first()));
    const schema::Field *field = attributesOf(resource);
    for (qsizetype i = 0; field && i < steps.size(); ++i) {
        const auto name = literalOf<QString>(steps[i]);
        const schema::Field *next = fieldAfter(*field, steps[i]);
        const bool isWordInList = name && field->item && field->isList()
            && !attempt([&] { return toNumber(steps[i]); });
        if (isWordInList || (name && field->listsFields && !next)) {
            QStringList names;
            for (const schema::Field &each : field->fields)
                names << each.name;
            throw Diagnostic{
                .severity = i == 0 ? Severity::Error : Severity::Warning,
                .code = "unknown-attribute",
                .summary = Tr::tr("%1 has no attribute “%2”")
                               .arg(resource.source->type, Path{{}, steps.first(i + 1)}.pattern()),
                .remedy = isWordInList
                    ? Tr::tr("The attribute is a list, so give an index such as 0 first.")
                    : suggestion(*name, names)};
        }
        field = next;
    }
}

} // namespace hearth::toolchecks
