#include "core/expression/yamlform.h"

#include "core/expression/parser.h"
#include "core/expression/printer.h"

#include "core/expression/pythonvalues.h"
#include <QRegularExpression>

namespace hearth {

using namespace expr;

namespace {

/// With all the digits of a whole number, and a float known as one.
Number exactNumberOf(const YamlNode &node, double value)
{
    const std::optional<Number> decimal = python::numberOf(node.text);
    return decimal && decimal->value == value
        ? *decimal
        : Number{.value = value, .isFloat = node.text.contains('.')};
}

Expression read(const YamlNode &node, Scalars scalars)
{
    if (node.isList()) {
        List list;
        for (const YamlNode &child : node.children)
            list.items.append(read(child, scalars));
        return list;
    }
    if (node.isMap()) {
        Map map;
        for (const YamlNode &child : node.children)
            map.entries.append({child.key, read(child, scalars)});
        return map;
    }
    if (node.isNull())
        return {};
    // YAML 1.1 would make port 1221 of the range `20:21`, and port 18 of `022`.
    static const QRegularExpression otherBase(R"(:|\A[-+]?0[\d_])");
    if (scalars == Scalars::AreTyped && !node.text.contains(otherBase)) {
        const YamlNode::Scalar value = node.resolved();
        if (const auto *boolean = std::get_if<bool>(&value))
            return Boolean{*boolean};
        if (const auto *number = std::get_if<double>(&value))
            return exactNumberOf(node, *number);
    }

    const Result<Expression> parsed = parseTextForm(node.text);
    if (parsed)
        return *parsed;
    Diagnostic error = parsed.error();
    error.line = node.line + (node.text.contains('\n') ? error.line : 0);
    throw error;
}

} // namespace

Result<Expression> fromYaml(const YamlNode &node, Scalars scalars)
{
    return attempt([&] { return read(node, scalars); });
}

Expression constantOf(const YamlNode &node)
{
    List list;
    Map map;
    for (const YamlNode &child : node.children) {
        list.items.append(constantOf(child));
        map.entries.append({child.key, list.items.last()});
    }
    if (!node.isScalar())
        return node.isList() ? Expression(list) : map;
    const YamlNode::Scalar value = node.resolved();
    if (const auto *boolean = std::get_if<bool>(&value))
        return Boolean{*boolean};
    if (const auto *number = std::get_if<double>(&value))
        return exactNumberOf(node, *number);
    return node.isNull() ? Expression() : Text{node.text};
}

YamlNode yamlOf(const Number &number)
{
    const QString text = number.toString();
    return YamlNode::literal(number.isFloat && !text.contains('.') ? text + ".0" : text);
}

YamlNode toYaml(const Expression &expression, Scalars scalars)
{
    if (const auto *list = expression.as<List>()) {
        YamlNode node = YamlNode::list();
        for (const Expression &item : list->items)
            node.children.push_back(toYaml(item, scalars));
        return node;
    }
    if (const auto *map = expression.as<Map>()) {
        YamlNode node = YamlNode::map();
        for (const auto &[key, value] : map->entries)
            node.add(key, toYaml(value, scalars));
        return node;
    }
    if (const auto *number = expression.as<Number>(); number && scalars == Scalars::AreTyped)
        return yamlOf(*number);
    const bool typed = expression.as<Boolean>();
    if (expression.isNull() || (typed && scalars == Scalars::AreTyped))
        return YamlNode::literal(printExpression(expression));
    return YamlNode::string(printTextForm(expression));
}

} // namespace hearth
