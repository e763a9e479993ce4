#include "core/expression/functions.h"

#include "core/text/address.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QTextBoundaryFinder>

#include <cmath>

namespace hearth {
namespace {

using namespace form;
using Arguments = Function::Arguments;

template<typename Operation>
Expression arithmetic(const Arguments &a)
{
    const double result = Operation()(a.size() == 1 ? 0 : toNumber(a[0]), toNumber(a.last()));
    if (!qIsFinite(result))
        failEvaluation(Tr::tr("The calculation divides by zero or overflows"));
    return Number{result};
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

Expression join(const Arguments &a)
{
    QStringList items;
    for (const Expression &item : toList(a[1]))
        items << toText(item);
    return Text{items.join(toText(a[0]))};
}

Expression split(const Arguments &a)
{
    if (toText(a[0]).isEmpty())
        failEvaluation(Tr::tr("split needs a separator"));
    List result;
    for (const QString &item : toText(a[1]).split(toText(a[0])))
        result.items.append(Text{item});
    return result;
}

Expression concat(const Arguments &a)
{
    List result;
    for (const Expression &list : a)
        result.items += toList(list);
    return result;
}

Expression compact(const Arguments &a)
{
    QList<Expression> items = toList(a[0]);
    items.removeIf([](const Expression &item) { return item.isNull() || item == Text{}; });
    return List{items};
}

Expression distinct(const Arguments &a)
{
    List result;
    for (const Expression &item : toList(a[0])) {
        if (!result.items.contains(item))
            result.items.append(item);
    }
    return result;
}

Expression merge(const Arguments &a)
{
    Map result;
    for (const Expression &map : a) {
        for (const auto &[key, value] : toMap(map).entries)
            result.set(key, value);
    }
    return result;
}

Expression length(const Arguments &a)
{
    if (!a[0].as<Text>())
        return Number{double((a[0].as<Map>() ? a[0].children() : toList(a[0])).size())};
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, toText(a[0]));
    double characters = 0;
    while (finder.toNextBoundary() > 0)
        ++characters;
    return Number{characters};
}

Cidr toCidr(const Expression &value)
{
    const auto range = Cidr::parse(toText(value));
    if (!range)
        failEvaluation(Tr::tr("“%1” is not an address range").arg(toText(value)));
    return *range;
}

bool fitsBits(int number, int bits)
{
    return number >= 0 && (bits >= 31 || number < (1 << bits));
}

Expression cidrHost(const Arguments &a)
{
    const Cidr range = toCidr(a[0]);
    const int host = toInteger(a[1]);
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

Expression asList(const Arguments &a)
{
    return List{a};
}

/// Heat joins only text, where HCL converts numbers.
Expression joinArguments(const Arguments &a)
{
    const auto converted
        = [](const Expression &item) -> Expression { return Call{"tostring", {item}}; };
    return List{{a[0], a[1].as<List>() ? a[1].withChildren(converted) : a[1]}};
}

const QList<Function> &table()
{
    using enum ValueType;
    constexpr int many = Function::many;
    using A = const Arguments &;
    using E = Expression;

    // clang-format off
    static const QList<Function> functions = {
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
        {"==", 2, 2, {Unknown}, Boolean,
            [](A a) -> E { return form::Boolean{a[0] == a[1]}; },
            {"equals", asList, true}},
        {"!=", 2, 2, {Unknown}, Boolean,
            [](A a) -> E { return form::Boolean{a[0] != a[1]}; },
            {"not", [](A a) -> E { return Call{"==", a}; }, true}},
        {"!", 1, 1, {Boolean}, Boolean,
            [](A a) -> E { return form::Boolean{!toBoolean(a[0])}; },
            {"not", [](A a) { return a[0]; }, true}},
        {"base64encode", 1, 1, {Text}, Text, [](A a) -> E { return form::Text{toText(a[0]).toUtf8().toBase64()}; }},
        {"cidrhost", 2, 2, {Text, Number}, Text, cidrHost},
        {"cidrsubnet", 3, 3, {Text, Number}, Text, cidrSubnet},
        {"compact", 1, 1, {List}, List, compact,
         {"filter", [](A a) { return asList({asList({{}, form::Text{}}), a[0]}); }, false, Release::Ocata}},
        {"concat", 1, many, {List}, List, concat, {"list_concat", asList, false, Release::Pike}},
        {"contains", 2, 2, {List, Unknown}, Boolean,
            [](A a) -> E { return form::Boolean{toList(a[0]).contains(a[1])}; },
            {"contains", [](A a) { return asList({a[1], a[0]}); }, false, Release::Pike}},
        {"distinct", 1, 1, {List}, List, distinct, {"list_concat_unique", asList, false, Release::Pike}},
        {"join", 2, 2, {Text, List}, Text, join, {"list_join", joinArguments}},
        {"length", 1, 1, {Unknown}, Number, length},
        {"lower", 1, 1, {Text}, Text,
            [](A a) -> E { return form::Text{toText(a[0]).toLower()}; }},
        {"merge", 1, many, {Map}, Map, merge, {"map_merge", asList}},
        {"split", 2, 2, {Text}, List, split, {"str_split", asList}},
        {"tonumber", 1, 1, {Unknown}, Number,
            [](A a) -> E { return form::Number{toNumber(a[0])}; }},
        {"tostring", 1, 1, {Unknown}, Text,
            [](A a) -> E { return form::Text{toText(a[0])}; }},
        {"upper", 1, 1, {Text}, Text,
            [](A a) -> E { return form::Text{toText(a[0]).toUpper()}; }},
    };
    // clang-format on
    return functions;
}

} // namespace

const Function *findFunction(const QString &name)
{
    const auto found = std::ranges::find(table(), name, &Function::name);
    return found == table().end() ? nullptr : &*found;
}

QStringList functionNames()
{
    QStringList names;
    for (const Function &function : table()) {
        if (isValidName(function.name))
            names << function.name;
    }
    return names;
}

} // namespace hearth
