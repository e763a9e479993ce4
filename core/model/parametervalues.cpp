#include "core/model/parametervalues.h"

#include "core/expression/parser.h"
#include "core/expression/printer.h"
#include "core/text/names.h"
#include "core/text/textfile.h"
#include "core/text/tr.h"
#include "core/text/yamlfields.h"
#include "core/text/yamlreader.h"

#include <QRegularExpression>
#include <QSet>

namespace hearth {
namespace {

using namespace form;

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

Result<Expression> convert(const Parameter &parameter, const Expression &value)
{
    const auto result = attempt([&] { return convertOrThrow(parameter.type, value); });
    if (result)
        return result;
    return Diagnostic{.code = "invalid-parameter",
                      .summary = Tr::tr("%1: %2").arg(parameter.name, result.error().summary),
                      .remedy = Tr::tr("Give %1.").arg(describe(parameter.valueType()))};
}

Result<Design> assign(Design design, const QString &name, const Expression &value, int line = 0)
{
    QStringList names;
    for (const Parameter &parameter : design.parameters) {
        names << parameter.name;
        if (parameter.name != name)
            continue;
        const Result<Expression> converted = convert(parameter, value);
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
            for (const YamlNode &item : entry.children)
                items.items.append(Text{yaml::text(item)});
            const Expression value = entry.isList() ? Expression(items) : Text{yaml::text(entry)};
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
    return convert(parameter, Text{text});
}

QString printParameterValue(const Expression &value)
{
    QStringList items;
    for (const Expression &item : value.items())
        items << (item.as<Text>() ? item.as<Text>()->value : printExpression(item));
    return items.join(", ");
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
