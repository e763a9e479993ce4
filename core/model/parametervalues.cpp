#include "core/model/parametervalues.h"

#include "core/expression/parser.h"
#include "core/expression/printer.h"
#include "core/model/modules.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace hearth {
namespace {

using namespace form;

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
            failEvaluation(Tr::tr("The value is not written out"));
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

Result<Design> assign(Design design, const QString &name, const Expression &value, int line = 0)
{
    QStringList names;
    for (const Parameter &parameter : design.parameters) {
        names << parameter.name;
        if (parameter.name != name && parameter.nameFor(Target::Hot) != name)
            continue;
        if (parameter.secret) {
            return Diagnostic{
                .code = "invalid-parameter",
                .summary = Tr::tr("%1 is a secret, so no file or option can set it").arg(name),
                .remedy
                = Tr::tr("To deploy, set %1, or answer the prompt.").arg(secretVariable(parameter)),
                .line = line};
        }
        const Result<Expression> converted = asValueOf(parameter, value);
        if (!converted) {
            Diagnostic error = converted.error();
            error.line = line;
            return error;
        }
        design.parameters.edit(parameter.id).defaultValue = *converted;
        return design;
    }
    return Diagnostic{.code = "unknown-parameter",
                      .summary = Tr::tr("The design has no parameter “%1”").arg(name),
                      .remedy = names.isEmpty() ? Tr::tr("Leave it out.") : suggestion(name, names),
                      .line = line};
}

Design readEnvironment(Design design, const QString &text)
{
    const YamlNode root = readYaml(text).orThrow();
    const QStringList sections = {"parameter_defaults", "parameters"}; // The later one wins.
    yaml::allowKeys(root, sections);
    for (const QString &section : sections) {
        for (const YamlNode &entry : yaml::entries(root[section])) {
            // Defaults may be meant for other templates.
            const bool declared
                = std::ranges::count(design.parameters, entry.key, &Parameter::name) > 0;
            if (entry.isNull() || (!declared && section == sections.first()))
                continue;
            List items;
            Map fields;
            for (const YamlNode &item : entry.children) {
                items.items.append(Text{yaml::text(item)});
                fields.set(item.key, items.items.last());
            }
            const Expression value = entry.isList() ? Expression(items)
                : entry.isMap()                     ? Expression(fields)
                                                    : Text{yaml::text(entry)};
            design = assign(design, entry.key, value, entry.line).orThrow();
        }
    }
    return design;
}

Design readVariables(Design design, const QString &text)
{
    QSet<QString> seen;
    for (const auto &[name, written, line] : parseAssignments(text).orThrow()) {
        const Result<Expression> value = evaluate(written);
        if (seen.contains(name) || !value || !value->isConstant()) {
            throw Diagnostic{.code = "invalid-parameter",
                             .summary = (seen.contains(name) ? Tr::tr("%1 is set twice")
                                                             : Tr::tr("%1 has no fixed value"))
                                            .arg(name),
                             .remedy
                             = Tr::tr("Set it once, to a number, a quoted string or a list."),
                             .line = line};
        }
        seen.insert(name);
        // The exported HCL has this variable besides the design's parameters.
        if (name == "deployment_name")
            design.name = printParameterValue(*value);
        else if (!value->isNull())
            design = assign(design, name, *value, line).orThrow();
    }
    return design;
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

QString printParameterValue(const Expression &value)
{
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

Result<Design> withEnvironment(const Design &design, const QString &name)
{
    QStringList names;
    for (const Environment &environment : design.environments) {
        if (environment.name == name)
            return inEnvironment(design, environment.id);
        names << environment.name;
    }
    return Diagnostic{.code = "unknown-environment",
                      .summary = Tr::tr("The design has no environment “%1”").arg(name),
                      .remedy
                      = names.isEmpty() ? Tr::tr("Leave it out.") : suggestion(name, names)};
}

Result<QString> spellSecret(const Parameter &parameter, const QString &typed, Target target)
{
    const Result<Expression> value = parseParameterValue(parameter, typed);
    const QString broken = value ? brokenConstraint(parameter, *value)
                                 : Tr::tr("Give %1.").arg(describe(parameter.valueType()));
    if (!broken.isEmpty()) {
        return Diagnostic{.code = "invalid-parameter",
                          .subject = {parameter.id},
                          .summary = Tr::tr("%1 cannot have that value").arg(parameter.name),
                          .remedy = broken};
    }
    if (parameter.type == ParameterType::Text || parameter.type == ParameterType::Any)
        return typed;
    if (target == Target::Hcl)
        return printExpression(*value);
    QStringList items;
    for (const Expression &item : value->as<Map>() ? QList<Expression>() : value->items())
        items << toText(item);
    QJsonObject json;
    for (const auto &[key, item] : value->entries())
        json.insert(key, toText(item));
    return value->as<Map>() ? QString(QJsonDocument(json).toJson(QJsonDocument::Compact))
                            : items.join(',');
}

Result<Design> withParameter(Design design, const QString &name, const QString &text)
{
    return assign(std::move(design), name, Text{text});
}

Result<Design> withParameterFile(const Design &design, const QString &path)
{
    return attempt([&] {
        const QString text = readTextFile(path).orThrow();
        return path.contains(QRegularExpression(R"((?i)\.tfvars(\.example)?\z)"))
            ? readVariables(design, text)
            : readEnvironment(design, text);
    });
}

} // namespace hearth
