#include "core/edits/values.h"

#include "core/edits/creation.h"
#include "core/edits/naming.h"
#include "core/expression/parser.h"
#include "core/model/addresses.h"
#include "core/model/parametervalues.h"

namespace hearth {

using namespace form;

Design setProperties(const Design &design, const ElementId &id, const PropertyMap &values)
{
    Design result = design;
    for (const auto &[key, value] : values.asKeyValueRange())
        result.resources.edit(id).set(key, value);
    return followNames(design, result);
}

Added extractParameter(const Design &design, const ElementId &id, const PropertyKey &key)
{
    const Resource &resource = design.resources.at(id);
    const Property &property = *resource.type().property(key);
    auto [result, added] = addParameter(design, resource.name + '_' + key.toString());

    Parameter &parameter = result.parameters.edit(added);
    if (property.list)
        parameter.type = ParameterType::List;
    else if (property.type == PropertyType::Integer)
        parameter.type = ParameterType::Number;
    else if (property.type == PropertyType::Boolean)
        parameter.type = ParameterType::Boolean;
    if (resource.value(key).isConstant())
        parameter.defaultValue = resource.value(key);
    result.resources.edit(id).set(key, Reference{added});
    return {result, added};
}

Design setParameterType(Design design, const ElementId &id, ParameterType type)
{
    Parameter &parameter = design.parameters.edit(id);
    parameter.type = type;
    if (!parameter.defaultValue.isNull()) {
        if (const auto value
            = parseParameterValue(parameter, printParameterValue(parameter.defaultValue)))
            parameter.defaultValue = *value;
    }
    return design;
}

Result<Expression> parseField(const Design &design, const Property &property, const QString &text)
{
    if (text.trimmed().isEmpty())
        return Expression();
    const Result<Expression> parsed = fromTextForm(design, text.trimmed());
    if (!parsed)
        return parsed;

    const auto literal = literalOf<QString>(*parsed);
    if (literal && property.list) {
        return parseParameterValue({.id = {}, .name = {}, .type = ParameterType::List}, *literal);
    }
    if (literal && property.scalars() == Scalars::AreTyped) {
        const auto type = property.type == PropertyType::Integer ? ParameterType::Number
                                                                 : ParameterType::Boolean;
        if (const auto typed = parseParameterValue({.id = {}, .name = {}, .type = type}, *literal))
            return typed;
    }
    return parsed;
}

Expression parseScript(const Design &design, const QString &text)
{
    const auto isValue = [](const Result<Expression> &hole) {
        const auto isShellVariable = [](const QString &name) { return !name.contains('.'); };
        return hole && !hole->as<Number>()
            && std::ranges::none_of(unboundNames(*hole), isShellVariable);
    };

    QList<Expression> parts;
    qsizetype done = 0;
    for (qsizetype start = 0; (start = text.indexOf("${", start)) >= 0; ++start) {
        if (start < done || (start > done && text[start - 1] == '$'))
            continue;
        const QString line = text.mid(start, text.indexOf('\n', start) - start);
        for (qsizetype end = 0; (end = line.indexOf('}', end) + 1) > 0;) {
            const Result<Expression> hole = parseExpression(line.mid(2, end - 3));
            if (isValue(hole)) {
                parts << Text{text.mid(done, start - done).replace("$${", "${")} << *hole;
                done = start + end;
            }
            if (hole)
                break;
        }
    }
    return AddressBook(design).bind(
        concatenate(parts << Text{text.mid(done).replace("$${", "${")}));
}

QString printField(const Design &design, const Property &property, const Expression &value)
{
    const auto isWord = [](const Expression &item) {
        const QString text = literalOf<QString>(item).value_or("");
        return !text.isEmpty() && !text.contains(',') && !text.contains("${")
            && text == text.trimmed();
    };
    const bool typed
        = property.scalars() == Scalars::AreTyped && (value.as<Number>() || value.as<Boolean>());
    const bool words
        = property.list && value.as<List>() && std::ranges::all_of(value.items(), isWord);
    return value.isNull() || typed || words ? printParameterValue(value)
                                            : toTextForm(design, value);
}

} // namespace hearth
