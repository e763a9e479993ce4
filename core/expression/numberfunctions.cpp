// Operators, and functions of numbers and of addresses.

#include "core/expression/functiontables.h"

#include "core/text/address.h"
#include "core/text/tr.h"

#include <cmath>

namespace hearth::functions {
namespace {

using namespace form;

Expression finite(double value)
{
    if (!qIsFinite(value))
        failEvaluation(Tr::tr("The calculation divides by zero or overflows"));
    return Number{value};
}

template<typename Operation>
Expression arithmetic(const Arguments &a)
{
    return finite(Operation()(a.size() == 1 ? 0 : toNumber(a[0]), toNumber(a.last())));
}

using Modulo = decltype([](double a, double b) { return std::fmod(a, b); });

template<typename Comparison>
Expression compare(const Arguments &a)
{
    return Boolean{Comparison()(toNumber(a[0]), toNumber(a[1]))};
}

template<typename Operation>
Expression logic(const Arguments &a)
{
    return Boolean{Operation()(toBoolean(a[0]), toBoolean(a[1]))};
}

template<typename Comparison>
Expression extreme(const Arguments &a)
{
    return Number{toNumber(*std::ranges::min_element(a, Comparison(), toNumber))};
}

Expression sum(const Arguments &a)
{
    double total = 0;
    for (const Expression &item : toList(a[0]))
        total += toNumber(item);
    return finite(total);
}

Expression parseInteger(const Arguments &a)
{
    bool ok = false;
    const int base = toInteger(a[1]);
    const qint64 value = base < 2 || base > 36 ? 0 : toText(a[0]).toLongLong(&ok, base);
    if (!ok)
        failEvaluation(Tr::tr("“%1” is no number in base %2").arg(toText(a[0])).arg(base));
    return Number{double(value)};
}

Cidr toCidr(const Expression &value)
{
    const auto range = Cidr::parse(toText(value));
    if (!range)
        failEvaluation(Tr::tr("“%1” is not an address range").arg(toText(value)));
    return *range;
}

bool fitsBits(qint64 number, int bits)
{
    return number >= 0 && (bits >= 32 || number < (qint64(1) << bits));
}

Expression cidrHost(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    // A negative number counts back from the end.
    const qint64 host = toInteger(a[1])
        + (toInteger(a[1]) < 0 && range.hostBits() < 63 ? qint64(1) << range.hostBits() : 0);
    if (!fitsBits(host, range.hostBits()))
        failEvaluation(Tr::tr("%1 has no host number %2").arg(range.toString(), toText(a[1])));
    return Text{range.first().advanced(host).toString()};
}

Expression cidrSubnet(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    const int bits = toInteger(a[1]);
    const int number = toInteger(a[2]);
    if (bits < 0 || bits > range.hostBits() || !fitsBits(number, bits)) {
        failEvaluation(Tr::tr("%1 has no subnet number %2 with %3 more bits")
                           .arg(range.toString(), toText(a[2]), toText(a[1])));
    }
    const IpAddress start = range.first().advanced(number, range.hostBits() - bits);
    return Text{Cidr{start, range.prefix + bits}.toString()};
}

Expression cidrSubnets(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    List result;
    std::optional<IpAddress> used;
    for (const Expression &size : a.mid(1)) {
        const int bits = toInteger(size);
        if (bits < 1 || bits > range.hostBits())
            failEvaluation(
                Tr::tr("%1 has no room for %2 more bits").arg(range.toString()).arg(bits));
        const int prefix = range.prefix + bits;
        const Cidr next{used ? used->filled(prefix, true).advanced(1) : range.first(), prefix};
        if (!range.contains(next.address) || (used && next.address <= *used))
            failEvaluation(Tr::tr("%1 has no room for all those subnets").arg(range.toString()));
        result.items.append(Text{next.toString()});
        used = next.last();
    }
    return result;
}

Expression cidrNetmask(const Arguments &a)
{
    return Text{IpAddress::parse("255.255.255.255")->filled(toCidr(a[0]).prefix, false).toString()};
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
        {"+", 2, 2, {Number}, Number, arithmetic<std::plus<>>},
        {"-", 1, 2, {Number}, Number, arithmetic<std::minus<>>},
        {"*", 2, 2, {Number}, Number, arithmetic<std::multiplies<>>},
        {"/", 2, 2, {Number}, Number, arithmetic<std::divides<>>},
        {"%", 2, 2, {Number}, Number, arithmetic<Modulo>},
        {"<", 2, 2, {Number}, Boolean, compare<std::less<>>},
        {"<=", 2, 2, {Number}, Boolean, compare<std::less_equal<>>},
        {">", 2, 2, {Number}, Boolean, compare<std::greater<>>},
        {">=", 2, 2, {Number}, Boolean, compare<std::greater_equal<>>},
        {"&&", 2, 2, {Boolean}, Boolean, logic<std::logical_and<>>, {"and", asList, true}},
        {"||", 2, 2, {Boolean}, Boolean, logic<std::logical_or<>>, {"or", asList, true}},
        {"==", 2, 2, {Unknown}, Boolean, [](A a) -> E { return form::Boolean{a[0] == a[1]}; },
         {"equals", asList, true}},
        {"!=", 2, 2, {Unknown}, Boolean, [](A a) -> E { return form::Boolean{a[0] != a[1]}; },
         {"not", [](A a) -> E { return Call{"==", a}; }, true}},
        {"!", 1, 1, {Boolean}, Boolean, [](A a) -> E { return form::Boolean{!toBoolean(a[0])}; },
         {"not", [](A a) { return a[0]; }, true}},
        {"abs", 1, 1, {Number}, Number, [](A a) { return finite(std::abs(toNumber(a[0]))); }},
        {"ceil", 1, 1, {Number}, Number, [](A a) { return finite(std::ceil(toNumber(a[0]))); }},
        {"cidrhost", 2, 2, {Text, Number}, Text, cidrHost},
        {"cidrnetmask", 1, 1, {Text}, Text, cidrNetmask},
        {"cidrsubnet", 3, 3, {Text, Number}, Text, cidrSubnet},
        {"cidrsubnets", 1, many, {Text, Number}, List, cidrSubnets},
        {"floor", 1, 1, {Number}, Number, [](A a) { return finite(std::floor(toNumber(a[0]))); }},
        {"max", 1, many, {Number}, Number, extreme<std::greater<>>},
        {"min", 1, many, {Number}, Number, extreme<std::less<>>},
        {"parseint", 2, 2, {Text, Number}, Number, parseInteger},
        {"pow", 2, 2, {Number}, Number, [](A a) { return finite(std::pow(toNumber(a[0]), toNumber(a[1]))); }},
        {"signum", 1, 1, {Number}, Number, [](A a) { return finite((toNumber(a[0]) > 0) - (toNumber(a[0]) < 0)); }},
        {"sum", 1, 1, {List}, Number, sum},
        {"tobool", 1, 1, {Unknown}, Boolean, [](A a) -> E { return form::Boolean{toBoolean(a[0])}; }},
        {"tonumber", 1, 1, {Unknown}, Number, [](A a) { return a[0].isNull() ? E() : finite(toNumber(a[0])); }},
    };
    // clang-format on
}

} // namespace hearth::functions
