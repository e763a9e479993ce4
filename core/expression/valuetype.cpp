#include "core/expression/valuetype.h"

#include "core/expression/exactnumber.h"
#include "core/expression/functions.h"
#include "core/expression/printer.h"
#include "core/text/diagnostic.h"
#include "core/text/tr.h"

namespace hearth {

using namespace expr;

namespace {

[[noreturn]] void mismatch(const Expression &value, const QString &wanted)
{
    failEvaluation(Tr::tr("%1 is not %2").arg(printExpression(value), wanted));
}

} // namespace

void failEvaluation(const QString &summary, const QString &remedy)
{
    throw Diagnostic{.code = "invalid-expression",
                     .summary = summary,
                     .remedy = remedy.isEmpty() ? Tr::tr("Correct the expression.") : remedy};
}

QString describe(ValueType type)
{
    switch (type) {
    case ValueType::Text: return Tr::tr("text");
    case ValueType::Number: return Tr::tr("a number");
    case ValueType::Boolean: return Tr::tr("true or false");
    case ValueType::List: return Tr::tr("a list");
    case ValueType::Map: return Tr::tr("a map");
    case ValueType::Unknown: break;
    }
    return Tr::tr("a value");
}

ValueType typeOf(const Expression &expression, const ElementTypes &typeOfElement)
{
    return expression.visit(
        [](const Boolean &) { return ValueType::Boolean; },
        [](const Number &) { return ValueType::Number; },
        [](const Text &) { return ValueType::Text; },
        [](const Template &) { return ValueType::Text; },
        [](const DeploymentName &) { return ValueType::Text; },
        [](const List &) { return ValueType::List; },
        [](const For &node) { return node.entryKey.isNull() ? ValueType::List : ValueType::Map; },
        [](const Map &) { return ValueType::Map; },
        [&](const Reference &node) { return typeOfElement(node.target, {}); },
        [](const Member &node) {
            return node.part == Member::Part::Index ? ValueType::Number : ValueType::Text;
        },
        [&](const Members &node) {
            return node.key.isNull() ? ValueType::List : typeOf(node.value, typeOfElement);
        },

        [&](const Attribute &node) {
            return node.object.target() ? typeOfElement(node.object.target(), node.name)
                                        : ValueType();
        },
        // The items of a list or map parameter are all text.
        [&](const Index &node) {
            const bool typed = node.collection.target()
                && typeOf(node.collection, typeOfElement) != ValueType::Unknown;
            return typed ? ValueType::Text : ValueType::Unknown;
        },
        [&](const Conditional &node) {
            const ValueType then = typeOf(node.then, typeOfElement);
            return then == ValueType::Unknown ? typeOf(node.otherwise, typeOfElement) : then;
        },
        [](const Call &node) {
            const Function *function = findFunction(node.function);
            return function ? function->result : ValueType::Unknown;
        },
        [](const auto &) { return ValueType::Unknown; });
}

QString toText(const Expression &value)
{
    if (const auto *text = value.as<Text>())
        return text->value;
    if (!value.as<Number>() && !value.as<Boolean>())
        mismatch(value, describe(ValueType::Text));
    return printExpression(value);
}

Number toExactNumber(const Expression &value)
{
    if (const auto *number = value.as<Number>())
        return *number;
    const auto number = value.as<Text>() ? exact::parsed(value.as<Text>()->value) : std::nullopt;
    if (!number)
        mismatch(value, describe(ValueType::Number));
    return *number;
}

double toNumber(const Expression &value)
{
    return value.as<Number>() ? value.as<Number>()->value : toExactNumber(value).value;
}

QString normalized(const QString &text)
{
    return text.normalized(QString::NormalizationForm_C);
}

int toInteger(const Expression &value)
{
    const double number = toNumber(value);
    if (!exact::isWhole(toExactNumber(value)) || std::abs(number) > std::numeric_limits<int>::max())
        mismatch(value, Tr::tr("a whole number of at most 31 bits"));
    return int(number);
}

bool toBoolean(const Expression &value)
{
    if (const auto *text = value.as<Text>();
        text && QStringList{"true", "1", "false", "0"}.contains(text->value))
        return text->value == "true" || text->value == "1";
    if (!value.as<Boolean>())
        mismatch(value, describe(ValueType::Boolean));
    return value.as<Boolean>()->value;
}

QList<Expression> toList(const Expression &value)
{
    if (!value.as<List>())
        mismatch(value, describe(ValueType::List));
    return value.items();
}

Map toMap(const Expression &value)
{
    if (!value.as<Map>())
        mismatch(value, describe(ValueType::Map));
    return *value.as<Map>();
}

} // namespace hearth
