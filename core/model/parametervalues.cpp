#include "core/model/parametervalues.h"

#include "core/expression/parser.h"
#include "core/expression/printer.h"
#include "core/text/tr.h"

namespace hearth {
namespace {

using namespace expr;

/// Takes a map, JSON as Heat's users write it, or `key=value, key=value`.
Expression toTextMap(const Expression &value)
{
    const QString text = literalOf<QString>(value).value_or("").trimmed();
    Map map;
    if (!value.as<Text>() || text.startsWith('{')) {
        const Map given = toMap(value.as<Text>() ? parseExpression(text).orThrow() : value);
        for (const auto &[key, item] : given.entries)
            map.set(key, Text{toText(item)});
        return map;
    }
    for (const QString &entry : text.split(',', Qt::SkipEmptyParts)) {
        if (!entry.contains('='))
            failEvaluation(Tr::tr("“%1” is not of the form key=value").arg(entry.trimmed()));
        map.set(entry.section('=', 0, 0).trimmed(), Text{entry.section('=', 1).trimmed()});
    }
    return map;
}

Expression convertOrThrow(ParameterType type, const Expression &value)
{
    switch (type) {
    case ParameterType::Text: return Text{toText(value)};
    case ParameterType::Number: return Number{toNumber(value)};
    case ParameterType::Boolean: {
        const QString text = toText(value).toLower();
        const YamlNode::Scalar word = YamlNode::literal(text == "1"       ? "true"
                                                            : text == "0" ? "false"
                                                                          : text)
                                          .resolved();
        return Boolean{std::holds_alternative<bool>(word) ? std::get<bool>(word)
                                                          : toBoolean(value)};
    }
    case ParameterType::Map: return toTextMap(value);
    case ParameterType::Any: {
        // Text that looks like a list or a map is one.
        const QString text = literalOf<QString>(value).value_or("").trimmed();
        const Expression parsed = text.startsWith('[') || text.startsWith('{')
            ? parseExpression(text).orThrow()
            : value;
        if (!parsed.isConstant())
            failEvaluation(Tr::tr("The value must be plain, not an expression"));
        return parsed;
    }
    case ParameterType::List: break;
    }

    List list;
    if (value.as<List>()) {
        for (const Expression &item : value.items())
            list.items.append(Text{toText(item)});
    } else {
        for (const QString &item : toText(value).split(',', Qt::SkipEmptyParts))
            list.items.append(Text{item.trimmed()});
    }
    return list;
}

} // namespace

Result<Expression> parseParameterValue(const Parameter &parameter, const QString &text)
{
    return asValueOf(parameter, Text{text});
}

Result<Expression> asValueOf(const Parameter &parameter, const Expression &value)
{
    const auto result = attempt([&] { return convertOrThrow(parameter.type, value); });
    if (result)
        return result;
    return Diagnostic{.code = "invalid-parameter",
                      .summary = Tr::tr("%1: %2").arg(parameter.name, result.error().summary),
                      .remedy = Tr::tr("Give %1.").arg(describe(parameter.valueType()))};
}

QString printParameterValue(const Expression &value, ParameterType type)
{
    if (type == ParameterType::Any && (value.as<List>() || value.as<Map>()))
        return printExpression(value);
    QStringList items;
    if (const auto *map = value.as<Map>()) {
        for (const auto &[key, item] : map->entries)
            items << key + '=' + printParameterValue(item);
        return items.join(", ");
    }
    for (const Expression &item : value.items())
        items << (item.as<Text>() ? item.as<Text>()->value : printExpression(item));
    return items.join(", ");
}

QString secretVariable(const Parameter &parameter)
{
    return "HEARTH_SECRET_" + parameter.name.toUpper().replace('-', '_');
}

Result<QString> spellSecret(const Parameter &parameter, const QString &typed, Target target)
{
    const Result<Expression> value = parseParameterValue(parameter, typed);
    const QString broken = value ? brokenConstraint(parameter, *value)
                                 : Tr::tr("Give %1.").arg(describe(parameter.valueType()));
    if (!broken.isEmpty()) {
        return Diagnostic{.code = "invalid-parameter",
                          .subject = {parameter.id},
                          .summary
                          = Tr::tr("Parameter %1 cannot have that value").arg(parameter.name),
                          .remedy = broken};
    }
    if (parameter.type == ParameterType::Text || parameter.type == ParameterType::Any)
        return typed;
    return spellValue(parameter, *value, target);
}

QString spellValue(const Parameter &parameter, const Expression &value, Target target)
{
    if (value.as<Text>() && (parameter.type == ParameterType::Text || target == Target::Hot))
        return toText(value);
    if (target == Target::Hcl)
        return printExpression(value);
    if (value.as<Map>() || parameter.type == ParameterType::Any)
        return toText(*evaluate(Call{"jsonencode", {value}}));
    QStringList items;
    for (const Expression &item : value.items())
        items << toText(item);
    return items.join(',');
}

} // namespace hearth
