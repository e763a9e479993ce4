#include "exporters/hot/hotvalues.h"

#include "core/catalog/wellknown.h"
#include "core/deployment/arguments.h"
#include "core/deployment/lowering.h"
#include "core/expression/functions.h"
#include "core/expression/path.h"
#include "core/expression/printer.h"
#include "core/recognition/heatfunctions.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include "core/expression/yamlform.h"
#include <QRegularExpression>
#include <QSet>

namespace hearth {

using namespace expr;

namespace {

[[noreturn]] void cannotSay(const QString &what, const QString &remedy = {})
{
    throw Diagnostic{.code = "not-expressible",
                     .summary = what,
                     .remedy = remedy.isEmpty()
                         ? Tr::tr("Use fixed values there, or pass the result as a parameter.")
                         : remedy};
}

qsizetype widthOf(const YamlNode &node)
{
    constexpr qsizetype tooWide = 1000;
    qsizetype width = node.text.contains('\n') ? tooWide : node.key.size() + node.text.size() + 4;
    for (const YamlNode &child : node.children)
        width += widthOf(child);
    return width;
}

YamlNode compact(YamlNode node)
{
    constexpr qsizetype widestFlow = 90;
    node.flow = widthOf(node) <= widestFlow;
    return node;
}

YamlNode function(const QString &name, YamlNode argument)
{
    YamlNode node = YamlNode::map();
    node.add(name, std::move(argument));
    const bool simple = name.startsWith("get_");
    node = compact(std::move(node));
    node.flow = simple || (node.flow && name != "str_replace");
    return node;
}

/// Heat runs a map whose only key is one of these.
bool isFunctionName(const QString &key)
{
    return !recognition::versionThatAdds(key).isEmpty() || key == "Ref" || key.startsWith("Fn::");
}

} // namespace

HotValues::HotValues(const Design &design)
    : m_design(design)
    , m_names(hotNamesOf(design))
{
}

Result<YamlNode> HotValues::write(const Expression &expression, Context context) const
{
    return attempt([&] { return node(evaluate(expression).orThrow(), context); });
}

YamlNode HotValues::node(const Expression &expression, Context context) const
{
    const auto outsideConditions = [context] {
        if (context == Context::Condition)
            cannotSay(Tr::tr("a condition that does more than compare parameters"));
    };
    return expression.visit(
        [](const Text &text) { return YamlNode::string(text.value); },
        [&](const Number &number) {
            return m_design.source == Target::Hot ? yamlOf(number)
                                                  : YamlNode::literal(number.toString());
        },
        [&](const List &list) {
            YamlNode result = YamlNode::list();
            for (const Expression &item : list.items)
                result.children.push_back(node(item, context));
            return expression.isConstant() ? compact(result) : result;
        },
        [&](const Map &entries) { return map(entries, context); },
        [&](const Reference &to) { return reference(to.target, {}, context); },
        [](const DeploymentName &) {
            return function("get_param", YamlNode::string("OS::stack_name"));
        },
        [&](const Members &of) { return outsideConditions(), members(of); },
        [&](const Attribute &) { return path(expression, context); },
        [&](const Index &) { return path(expression, context); },
        [&](const Template &with) { return outsideConditions(), text(with.parts); },
        [&](const Conditional &conditional) { return outsideConditions(), choice(conditional); },
        [&](const Call &of) { return call(of, context); },
        [](const For &) -> YamlNode { cannotSay(Tr::tr("“for” over values that are not fixed")); },
        [&](const auto &) { return YamlNode::literal(printExpression(expression)); });
}

YamlNode HotValues::map(const Map &map, Context context) const
{
    YamlNode result = YamlNode::map();
    for (const auto &[key, value] : map.entries)
        result.add(key, node(value, context));
    if (map.entries.size() != 1 || !isFunctionName(map.entries.first().first))
        return result;

    // Hide the key from Heat's parser, and have Heat put it back.
    const QString key = std::exchange(result.children.front().key, "key");
    const Map renaming{{{"keys", Map{{{"key", Text{key}}}}}}};
    return function("map_replace", YamlNode::list({result, node(renaming, context)}));
}

YamlNode HotValues::reference(const ElementId &id, const QString &attribute, Context context) const
{
    const YamlNode name = YamlNode::string(nameOf(id));
    const Resource *resource = m_design.resources.find(id);
    if (!resource)
        return function("get_param", name);
    if (resource->kind == kinds::local)
        return context == Context::Condition
            ? name
            : choice({Reference{id}, Boolean{true}, Boolean{false}});
    if (resource->isExisting() && !isLookedUp(m_design, *resource, Target::Hot))
        return existing(*resource, attribute, context);
    if (context == Context::Condition)
        cannotSay(Tr::tr("a condition that depends on a resource"));
    const QString wanted
        = attribute.isEmpty() ? resource->type().spelling.hot.reference : attribute;
    if (wanted.isEmpty()
        || (wanted == "id" && resource->kind != kinds::module && !resource->isNative()))
        return function("get_resource", name);

    const QList<Expression> steps = resource->type().attributes.contains(wanted)
            && (!resource->module || resource->kind == kinds::module)
        ? resource->type().attributes[wanted].hot
        : QList<Expression>{Text{wanted}};
    YamlNode path = node(List{steps}, context);
    path.children.insert(path.children.begin(), name);
    return function("get_attr", path);
}

/// Heat takes most existing objects by their name or id, and tells nothing more about them.
YamlNode HotValues::existing(const Resource &resource, const QString &attribute,
                             Context context) const
{
    const bool byName = !resource.lookupName().isNull();
    const Expression handle = byName ? resource.lookupName() : resource.value(keys::existingId);
    if (!attribute.isEmpty() && attribute != (byName ? "name" : "id") && !resource.isStandIn()) {
        cannotSay(Tr::tr("the %1 of the existing %2 %3")
                      .arg(attribute, resource.type().noun(), resource.name),
                  byName ? Tr::tr("Give its id instead of its name.")
                         : Tr::tr("Pass that value as a parameter."));
    }
    for (const ElementId &used : handle.references()) {
        const Resource *source = m_design.resources.find(used);
        if (source && (source->isExisting() || (byName && !resource.isStandIn())))
            cannotSay(Tr::tr("a look-up by a name that comes from another resource"));
    }
    return node(evaluate(handle).orThrow(), context);
}

/// Lowering has made the value an output of the group's members, unless it decides about a group.
YamlNode HotValues::members(const Members &members) const
{
    if (!m_design.resources.contains(members.value.subject()))
        cannotSay(Tr::tr("a repeat that depends on the members of a repeat"));
    const Resource &group = m_design.resources.at(members.value.subject());
    const bool scales = group.kind == kinds::autoscalingGroup;
    if (!members.key.isNull() && (scales || !members.key.isConstant()))
        cannotSay(Tr::tr("one member of %1 by a number that is not fixed").arg(group.name));

    YamlNode path = YamlNode::list({YamlNode::string(nameOf(group.id))});
    if (scales || !members.key.isNull())
        path.children.push_back(
            YamlNode::string(scales ? "outputs_list" : "resource." + toText(members.key)));
    path.children.push_back(YamlNode::string(members.value.as<Attribute>()->name));
    return function("get_attr", path);
}

/// Heat steps into a value only as part of getting it.
YamlNode HotValues::path(const Expression &expression, Context context) const
{
    auto [root, steps] = Path::of(expression);
    const Resource *resource = m_design.resources.find(root.target());
    const QString first = literalOf<QString>(steps.first()).value_or("");
    YamlNode result;
    if (resource && first == native::whole) {
        steps.removeFirst();
        result = function(steps.isEmpty() ? "get_resource" : "get_attr",
                          YamlNode::string(nameOf(resource->id)));
    } else if (resource && !first.isEmpty()) {
        steps.removeFirst();
        result = reference(resource->id, first, context);
    } else if (resource && resource->source) {
        result = function("get_attr", YamlNode::string(nameOf(resource->id)));
    } else if (m_design.parameters.contains(root.target()) || root.as<Members>()
               || (root.call("split") && steps.size() == 1)) {
        result = node(root, context);
    }
    if (steps.isEmpty())
        return result;

    const bool throughGroup = root.as<Members>() && root.as<Members>()->key.isNull();
    if (!result.isMap() || result.children.front().key == "get_resource" || throughGroup) {
        cannotSay(expression.as<Index>()
                      ? Tr::tr("an index into anything but a parameter or a split")
                      : Tr::tr("“.%1” of a computed value").arg(expression.as<Attribute>()->name),
                  expression.holds<Members>()
                      ? Tr::tr("Name one member, as in server.web[0].address.")
                      : QString());
    }
    const QString name = result.children.front().key;
    YamlNode arguments = result.children.front().isList()
        ? result.children.front()
        : YamlNode::list({result.children.front()});
    for (const Expression &step : std::as_const(steps))
        arguments.children.push_back(node(step, context));
    return function(name, arguments);
}

/// A function that an imported template calls, and that the model has no form for.
YamlNode HotValues::heatsOwn(const HeatCall &call, Context context) const
{
    const auto &[name, argument] = call;
    YamlNode written = node(argument, context);
    if (const Expression first = argument.items().value(0);
        argument.as<List>() && name == "if" && !first.isNull())
        written.children.front() = node(first, Context::Condition);
    else if (argument.as<List>() && name == "get_attr" && first.subject())
        written.children.front() = YamlNode::string(nameOf(first.subject()));
    return function(name, written);
}

QString HotValues::placeholderWord(const Expression &hole) const
{
    if (hole.as<DeploymentName>())
        return "stack";
    if (const auto *attribute = hole.as<Attribute>())
        return placeholderWord(attribute->object) + '_' + attribute->name;
    return hole.target() ? toValidName(m_design.nameOf(hole.target())) : "value";
}

YamlNode HotValues::text(const QList<Expression> &parts) const
{
    const QString tail = literalOf<QString>(parts.last()).value_or("");
    if (parts.size() == 2 && parts.first().as<DeploymentName>() && tail.startsWith('-')) {
        const List words{{parts.first(), Text{tail.mid(1)}}};
        YamlNode joined = node(List{{Text{"-"}, words}}, Context::Value);
        joined.flow = true;
        YamlNode result = function("list_join", joined);
        result.flow = false;
        return result;
    }

    QString literal;
    for (const Expression &part : parts)
        literal += literalOf<QString>(part).value_or("");

    QString pattern;
    QList<Expression> holes;
    YamlNode values = YamlNode::map();
    for (const Expression &part : parts) {
        if (part.as<Text>()) {
            pattern += part.as<Text>()->value;
            continue;
        }
        if (!holes.contains(part)) {
            const auto braced = [](const QString &word) { return "{{" + word + "}}"; };
            const QString word = uniqueName(placeholderWord(part), [&](const QString &candidate) {
                return literal.contains(braced(candidate)) || values.find(braced(candidate));
            });
            // Heat would spell a boolean as Python does.
            const bool boolean
                = m_design.typeOf(part) == ValueType::Boolean && m_design.source != Target::Hot;
            values.add(braced(word),
                       boolean ? choice({part, Text{"true"}, Text{"false"}})
                               : node(part, Context::Value));
            holes.append(part);
        }
        pattern += values.children[holes.indexOf(part)].key;
    }

    YamlNode arguments = YamlNode::map();
    arguments.add("template", YamlNode::string(pattern));
    arguments.add("params", values);
    return function("str_replace", arguments);
}

YamlNode HotValues::call(const Call &call, Context context) const
{
    if (const auto own = HeatCall::of(call))
        return heatsOwn(*own, context);
    if (call.function == "file" && call.arguments.value(0).as<Text>()
        && (m_design.source == Target::Hot || m_design.files.contains(toText(call.arguments[0]))))
        return function("get_file", YamlNode::string(toText(call.arguments[0])));
    if (call.function == "tostring") {
        const Expression value = call.arguments.value(0);
        if (m_design.typeOf(value) == ValueType::Text)
            return node(value, context);
        if (context == Context::Value)
            return value.isConstant() ? YamlNode::string(toText(value)) : text({value});
    }
    const Function *known = findFunction(call.function);
    if (!known || !known->hot.argument)
        cannotSay(Tr::tr("“%1” on values that are not fixed").arg(call.function));
    if (const Release release = m_design.settings.release; known->hot.since > release) {
        throw Diagnostic{.code = "too-new",
                         .summary
                         = Tr::tr("“%1” before %2").arg(known->hot.name, titleOf(known->hot.since)),
                         .remedy = Tr::tr("Do without it, or export for a later release than %1.")
                                       .arg(titleOf(release))};
    }
    if (context == Context::Value && known->hot.conditionOnly)
        return choice({call, Boolean{true}, Boolean{false}});
    if (context == Context::Condition && known->result != ValueType::Boolean)
        cannotSay(Tr::tr("“%1” inside a condition").arg(call.function));
    return function(known->hot.name, node(known->hot.argument(call.arguments), context));
}

YamlNode HotValues::choice(const Conditional &conditional) const
{
    if (conditional.then.isNull() || conditional.otherwise.isNull())
        cannotSay(Tr::tr("a choice that may leave the value out"));
    // Beside text, HCL makes text of a number or a boolean.
    const auto side = [this](const Expression &value, const Expression &other) {
        const ValueType type = m_design.typeOf(value);
        const bool becomesText = m_design.source != Target::Hot
            && m_design.typeOf(other) == ValueType::Text && other != Text{}
            && (type == ValueType::Number || type == ValueType::Boolean);
        return node(becomesText ? Call{"tostring", {value}} : value, Context::Value);
    };
    return function("if",
                    YamlNode::list({node(conditional.condition, Context::Condition),
                                    side(conditional.then, conditional.otherwise),
                                    side(conditional.otherwise, conditional.then)}));
}

} // namespace hearth
