#include "core/forms/typeconstraint.h"

#include "core/expression/evaluator.h"
#include "core/expression/parser.h"
#include "core/model/parametervalues.h"

namespace hearth::forms {

using namespace form;

namespace {

Expression ofType(const Expression &value, const Expression &type)
{
    const auto converted = [&](const QString &function, const Expression &argument) {
        const Result<Expression> result = evaluate(Call{function, {argument}});
        return result && result->isConstant() ? *result : argument;
    };
    const Expression inner = type.children().value(0);
    if (type.call("optional"))
        return ofType(value.isNull() ? type.children().value(1) : value, inner);
    if (value.isNull())
        return value;
    if (const auto *name = type.as<Name>();
        name && QStringList{"string", "number", "bool"}.contains(name->name))
        return converted("to" + name->name, value);
    if (type.call("object") && value.as<Map>()) {
        Map object;
        for (const auto &[field, fieldType] : inner.entries())
            object.set(field, ofType(value.field(field), fieldType));
        return object;
    }
    if (!(type.call("list") || type.call("set") || type.call("map"))
        || !(value.as<List>() || value.as<Map>()))
        return value;
    const Expression items
        = value.withChildren([&](const Expression &item) { return ofType(item, inner); });
    return type.call("set") ? converted("toset", items) : items;
}

} // namespace

Expression conformed(const Parameter &parameter, const Expression &value)
{
    const Expression code = parameter.native.field("type");
    const Result<Expression> type
        = parseExpression(literalOf<QString>(code.children().value(0)).value_or(""));
    if (type && code.call(native::code))
        return ofType(value, *type);
    const bool untyped = Map{parameter.native.entries()}.find("type") && code.isNull();
    const Result<Expression> converted
        = value.isConstant() && !value.isNull() && !untyped ? asValueOf(parameter, value) : value;
    return converted ? *converted : value;
}

} // namespace hearth::forms
