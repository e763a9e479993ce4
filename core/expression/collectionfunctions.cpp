#include "core/expression/functiontables.h"

#include "core/expression/printer.h"
#include "core/text/tr.h"

#include <QSet>
#include <QTextBoundaryFinder>

namespace hearth::functions {
namespace {

using namespace form;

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
    QSet<QString> seen;
    for (const Expression &item : toList(a[0])) {
        if (const QString code = printExpression(item); !seen.contains(code)) {
            seen.insert(code);
            result.items.append(item);
        }
    }
    return result;
}

Expression flatten(const Arguments &a)
{
    List result;
    for (const Expression &item : toList(a[0]))
        result.items += item.as<List>() ? flatten({item}).items() : QList{item};
    return result;
}

Expression merge(const Arguments &a)
{
    List keys;
    List values;
    for (const Expression &map : a) {
        for (const auto &[key, value] : (map.isNull() ? Map() : toMap(map)).entries) {
            keys.items.append(Text{key});
            values.items.append(value);
        }
    }
    return mapOf(keys, values);
}

Expression zip(const Arguments &a)
{
    List keys;
    for (const Expression &key : toList(a[0]))
        keys.items.append(Text{toText(key)});
    if (keys.items.size() != toList(a[1]).size())
        failEvaluation(Tr::tr("zipmap needs as many values as keys"));
    return mapOf(keys, {a[1].items()});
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

Expression element(const Arguments &a)
{
    const QList<Expression> items = toList(a[0]);
    if (items.isEmpty())
        failEvaluation(Tr::tr("An empty list has no element"));
    return items[(toInteger(a[1]) % items.size() + items.size()) % items.size()];
}

Expression lookup(const Arguments &a)
{
    const Map map = toMap(a[0]);
    const Expression *found = map.find(toText(a[1]));
    if (!found && a.size() < 3)
        failEvaluation(Tr::tr("The map has no key “%1”").arg(toText(a[1])));
    return found ? *found : a[2];
}

Expression keys(const Arguments &a)
{
    List result;
    for (const auto &[key, value] : sortedByKey(toMap(a[0])).entries)
        result.items.append(Text{key});
    return result;
}

Expression sorted(const Arguments &a)
{
    QList<Expression> items = toList(a[0]);
    for (Expression &item : items)
        item = Text{toText(item)};
    std::ranges::sort(items, {}, toText);
    return List{items};
}

/// A set is a list without repeats, in the order in which HCL visits it.
Expression toSet(const Arguments &a)
{
    QList<Expression> items = distinct({concat(a)}).items();
    if (std::ranges::all_of(items, &Expression::as<Number>))
        std::ranges::sort(items, {}, toNumber);
    else if (std::ranges::all_of(items, &Expression::as<Text>))
        std::ranges::sort(items, {}, toText);
    return List{items};
}

template<bool Shared>
Expression filteredSet(const Arguments &a)
{
    QList<Expression> items = toSet({a[0]}).items();
    for (const Expression &other : a.mid(1)) {
        QSet<QString> codes;
        for (const Expression &item : toList(other))
            codes.insert(printExpression(item));
        items.removeIf([&](const Expression &item) {
            return codes.contains(printExpression(item)) != Shared;
        });
    }
    return List{items};
}

constexpr qsizetype mostGenerated = 100'000;

Expression product(const Arguments &a)
{
    QList<Expression> rows = {List{}};
    for (const Expression &list : a) {
        if (rows.size() * toList(list).size() > mostGenerated)
            failEvaluation(Tr::tr("setproduct gives over %1 items").arg(mostGenerated));
        for (const Expression &row : std::exchange(rows, {})) {
            for (const Expression &item : list.items())
                rows.append(List{row.items() << item});
        }
    }
    return List{rows};
}

Expression range(const Arguments &a)
{
    constexpr qsizetype most = 1024; // As in HCL.
    const double start = a.size() > 1 ? toNumber(a[0]) : 0;
    const double end = toNumber(a[a.size() > 1 ? 1 : 0]);
    const double step = a.size() > 2 ? toNumber(a[2]) : end < start ? -1 : 1;
    List result;
    for (double value = start; step < 0 ? value > end : value < end; value += step) {
        if (result.items.size() == most)
            failEvaluation(Tr::tr("range gives over %1 items").arg(most));
        result.items.append(Number{value});
    }
    return result;
}

Expression slice(const Arguments &a)
{
    const int start = toInteger(a[1]);
    const int end = toInteger(a[2]);
    if (start < 0 || end < start || end > toList(a[0]).size())
        failEvaluation(Tr::tr("The list has no items %1 to %2").arg(start).arg(end));
    return List{a[0].items().mid(start, end - start)};
}

Expression chunks(const Arguments &a)
{
    const QList<Expression> items = toList(a[0]);
    const qsizetype size = toInteger(a[1]) > 0 ? toInteger(a[1]) : items.size();
    List result;
    for (qsizetype start = 0; start < items.size(); start += size)
        result.items.append(List{items.mid(start, size)});
    return result;
}

Expression reversed(const Arguments &a)
{
    QList<Expression> items = toList(a[0]);
    std::ranges::reverse(items);
    return List{items};
}

Expression position(const Arguments &a)
{
    const qsizetype found = toList(a[0]).indexOf(a[1]);
    if (found < 0)
        failEvaluation(Tr::tr("The list does not hold %1").arg(printExpression(a[1])));
    return Number{double(found)};
}

Expression one(const Arguments &a)
{
    if (toList(a[0]).size() > 1)
        failEvaluation(Tr::tr("one needs a list of at most one item"));
    return a[0].items().value(0);
}

Expression firstNotEmpty(const Arguments &a)
{
    const auto found = std::ranges::find_if(
        a, [](const Expression &item) { return !item.items().isEmpty() && item != Text{}; });
    if (found == a.end())
        failEvaluation(Tr::tr("All the values to choose from are empty"));
    return *found;
}

} // namespace

QList<Function> onCollections()
{
    using enum ValueType;
    using enum Function::Needs;
    constexpr int many = Function::many;
    using A = const Arguments &;
    using E = Expression;
    using B = form::Boolean;
    const auto same = [](A a) { return a[0]; };
    // clang-format off
    return {
        {"alltrue", 1, 1, {List}, Boolean, [](A a) -> E { return B{std::ranges::all_of(toList(a[0]), toBoolean)}; }},
        {"anytrue", 1, 1, {List}, Boolean, [](A a) -> E { return B{std::ranges::any_of(toList(a[0]), toBoolean)}; }},
        {"chunklist", 2, 2, {List, Number}, List, chunks, {}, Shapes},
        {"coalesce", 1, many, {Unknown}, Unknown, firstNotEmpty, {}, Objects},
        {"coalescelist", 1, many, {List}, List, firstNotEmpty, {}, Objects},
        {"compact", 1, 1, {List}, List, compact,
         {"filter", [](A a) { return asList({asList({{}, form::Text{}}), a[0]}); }, false, Release::Ocata}, Objects},
        {"concat", 1, many, {List}, List, concat, {"list_concat", asList, false, Release::Pike}, Shapes},
        {"contains", 2, 2, {List, Unknown}, Boolean, [](A a) -> E { return B{toList(a[0]).contains(a[1])}; },
         {"contains", [](A a) { return asList({a[1], a[0]}); }, false, Release::Pike}},
        {"distinct", 1, 1, {List}, List, distinct, {"list_concat_unique", asList, false, Release::Pike}, Objects},
        {"element", 2, 2, {List, Number}, Unknown, element, {}, Shapes},
        {"flatten", 1, 1, {List}, List, flatten, {}, Objects},
        {"index", 2, 2, {List, Unknown}, Number, position},
        {"keys", 1, 1, {Map}, List, keys, {}, Shapes},
        {"length", 1, 1, {Unknown}, Number, length, {}, Shapes},
        {"lookup", 2, 3, {Map, Text, Unknown}, Unknown, lookup, {}, Shapes},
        {"merge", 0, many, {Map}, Map, merge, {"map_merge", asList}, Shapes},
        {"nonsensitive", 1, 1, {Unknown}, Unknown, same, {}, Shapes},
        {"one", 1, 1, {List}, Unknown, one, {}, Shapes},
        {"range", 1, 3, {Number}, List, range},
        {"reverse", 1, 1, {List}, List, reversed, {}, Shapes},
        {"sensitive", 1, 1, {Unknown}, Unknown, same, {}, Shapes},
        {"setintersection", 1, many, {List}, List, filteredSet<true>},
        {"setproduct", 1, many, {List}, List, product, {}, Shapes},
        {"setsubtract", 2, 2, {List}, List, filteredSet<false>},
        {"setunion", 1, many, {List}, List, toSet, {}, Objects},
        {"slice", 3, 3, {List, Number}, List, slice, {}, Shapes},
        {"sort", 1, 1, {List}, List, sorted},
        {"tolist", 1, 1, {List}, List, same, {}, Shapes},
        {"tomap", 1, 1, {Map}, Map, same, {}, Shapes},
        {"toset", 1, 1, {List}, List, toSet, {}, Objects},
        {"values", 1, 1, {Map}, List, [](A a) { return asList(E(sortedByKey(toMap(a[0]))).children()); }, {}, Shapes},
        {"zipmap", 2, 2, {List}, Map, zip, {}, Shapes},
    };
    // clang-format on
}

} // namespace hearth::functions
