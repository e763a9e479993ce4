#include "core/edits/fieldtext.h"

#include "core/model/addresses.h"
#include "core/model/parametervalues.h"

namespace hearth {

using namespace expr;

Result<Expression> parseField(const Design &design, const Property &property, const QString &text)
{
    // An existing object stays one while its name is being typed again.
    if (text.trimmed().isEmpty())
        return property.key == keys::existingName || property.key == keys::existingId
            ? Text{}
            : Expression();
    const Result<Expression> parsed = fromTextForm(design, text.trimmed());
    if (!parsed)
        return parsed;

    const auto literal = literalOf<QString>(*parsed);
    if (literal && property.list) {
        return parseParameterValue({.id = {}, .name = {}, .type = ParameterType::List}, *literal);
    }
    if (literal && property.scalars() == Scalars::AreTyped) {
        const auto type = property.type == PropertyType::Boolean ? ParameterType::Boolean
                                                                 : ParameterType::Number;
        if (const auto typed = parseParameterValue({.id = {}, .name = {}, .type = type}, *literal))
            return typed;
    }
    return parsed;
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
