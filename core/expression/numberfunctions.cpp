// Operators, and functions of numbers.

#include "core/expression/functiontables.h"

#include "core/expression/exactnumber.h"
#include "core/expression/hcltype.h"
#include "core/text/tr.h"

#include <cmath>

namespace hearth::functions {
namespace {

using namespace expr;

template<Number (*operation)(const Number &, const Number &)>
Expression arithmetic(const Arguments &a)
{
    return operation(toExactNumber(a[0]), toExactNumber(a[1]));
}

Expression subtract(const Arguments &a)
{
    const Number negative = exact::negated(toExactNumber(a.last()));
    return a.size() == 1 ? negative : exact::sum(toExactNumber(a[0]), negative);
}

Expression divide(const Arguments &a)
{
    if (toNumber(a[1]) == 0)
        throw NotComputed{Tr::tr("The calculation divides by zero")};
    return arithmetic<exact::quotient>(a);
}

template<typename Comparison>
bool holds(const Expression &a, const Expression &b)
{
    const Number left = toExactNumber(a);
    const Number right = toExactNumber(b);
    // HCL's “<=” is “<” or “==”, and the second goes by the digits.
    return Comparison()(exact::compare(left, right), 0) || (Comparison()(0, 0) && left == right);
}

template<typename Comparison>
Expression compare(const Arguments &a)
{
    return Boolean{holds<Comparison>(a[0], a[1])};
}

template<typename Operation>
Expression logic(const Arguments &a)
{
    return Boolean{Operation()(toBoolean(a[0]), toBoolean(a[1]))};
}

template<typename Comparison>
Expression extreme(const Arguments &a)
{
    return toExactNumber(*std::ranges::min_element(a, holds<Comparison>));
}

Expression sum(const Arguments &a)
{
    const QList<Expression> items = toList(a[0]);
    if (items.isEmpty())
        failEvaluation(Tr::tr("sum() cannot add up an empty list"));
    Number total = toExactNumber(items.first());
    for (const Expression &item : items.mid(1))
        total = exact::sum(total, toExactNumber(item));
    return total;
}

Expression absolute(const Arguments &a)
{
    const Number number = toExactNumber(a[0]);
    return number.toString().startsWith('-') ? exact::negated(number) : number;
}

Expression ceiling(const Arguments &a)
{
    const Number negative = exact::floorOf(exact::negated(toExactNumber(a[0])));
    return negative.value == 0 ? negative : exact::negated(negative);
}

/// Go's own pow() may differ from C's in the last bit, unless the result is exact.
Expression power(const Arguments &a)
{
    const double base = toNumber(a[0]);
    const double exponent = toNumber(a[1]);
    const double result = std::pow(base, exponent);
    const bool isExact = base == std::floor(base) && exponent == std::floor(exponent) && result != 0
        && (base == 2 || (exponent >= 0 && std::abs(result) < 0x1p53));
    if (!isExact && exponent != 0.5 && exponent != 1 && exponent != 2 && exponent != 0)
        throw NotComputed();
    return exact::approximate(exponent == 0.5 ? std::sqrt(base) : result);
}

Expression parseInteger(const Arguments &a)
{
    const int base = toInteger(a[1]);
    const auto number = base < 2 || base > 62 || !a[0].as<Text>()
        ? std::nullopt
        : exact::parsed(toText(a[0]), base);
    if (!number)
        failEvaluation(Tr::tr("“%1” is not a number in base %2").arg(toText(a[0])).arg(base));
    return *number;
}

} // namespace

QList<Function> onNumbers()
{
    using enum ValueType;
    constexpr int many = Function::many;
    using A = const Arguments &;
    using E = Expression;
    // clang-format off
    return {
        {"+", 2, 2, {Number}, Number, arithmetic<exact::sum>},
        {"-", 1, 2, {Number}, Number, subtract},
        {"*", 2, 2, {Number}, Number, arithmetic<exact::product>},
        {"/", 2, 2, {Number}, Number, divide},
        {"%", 2, 2, {Number}, Number, arithmetic<exact::remainder>},
        {"<", 2, 2, {Number}, Boolean, compare<std::less<>>},
        {"<=", 2, 2, {Number}, Boolean, compare<std::less_equal<>>},
        {">", 2, 2, {Number}, Boolean, compare<std::greater<>>},
        {">=", 2, 2, {Number}, Boolean, compare<std::greater_equal<>>},
        {"&&", 2, 2, {Boolean}, Boolean, logic<std::logical_and<>>, {"and", asList, true}},
        {"||", 2, 2, {Boolean}, Boolean, logic<std::logical_or<>>, {"or", asList, true}},
        {"==", 2, 2, {Unknown}, Boolean, [](A a) -> E { return expr::Boolean{areEqualInHcl(a[0], a[1])}; },
         {"equals", asList, true}},
        {"!=", 2, 2, {Unknown}, Boolean, [](A a) -> E { return expr::Boolean{!areEqualInHcl(a[0], a[1])}; },
         {"not", [](A a) -> E { return Call{"==", a}; }, true}},
        {"!", 1, 1, {Boolean}, Boolean, [](A a) -> E { return expr::Boolean{!toBoolean(a[0])}; },
         {"not", [](A a) { return a[0]; }, true}},
        {"abs", 1, 1, {Number}, Number, absolute},
        {"ceil", 1, 1, {Number}, Number, ceiling},
        {"floor", 1, 1, {Number}, Number, [](A a) -> E { return exact::floorOf(toExactNumber(a[0])); }},
        {"max", 1, many, {Number}, Number, extreme<std::greater<>>},
        {"min", 1, many, {Number}, Number, extreme<std::less<>>},
        {"parseint", 2, 2, {Text, Number}, Number, parseInteger},
        {"pow", 2, 2, {Number}, Number, power},
        {"signum", 1, 1, {Number}, Number, [](A a) -> E { return exact::counted(std::clamp(toInteger(a[0]), -1, 1)); }},
        {"sum", 1, 1, {List}, Number, sum},
        {"tobool", 1, 1, {Unknown}, Boolean, [](A a) { return converted(a[0], {HclType::Kind::Bool}); }},
        {"tonumber", 1, 1, {Unknown}, Number, [](A a) { return converted(a[0], {HclType::Kind::Number}); }},
    };
    // clang-format on
}

} // namespace hearth::functions
