#include "core/expression/functiontables.h"

#include "core/expression/exactnumber.h"
#include "core/expression/hcltype.h"
#include "core/expression/printer.h"
#include "core/text/tr.h"

#include <QSet>

namespace hearth::functions {
namespace {

using namespace expr;
using TypeKind = HclType::Kind;

/// The items of a list or a tuple. Those of a set have no positions.
QList<Expression> toSequence(const Expression &value)
{
    if (isSet(value))
        failEvaluation(Tr::tr("A set has no order, so its items have no positions"),
                       Tr::tr("Wrap it in tolist()."));
    return toList(value);
}

/// Some items of a list, a set or a tuple: a list for the first two, and else a tuple.
Expression sequenceLike(const Expression &original, const QList<Expression> &items)
{
    const HclType type = HclType::of(original);
    return type.isCollection() ? asCollection(List{items}, TypeKind::List, type.parts.front())
                               : List{items};
}

HclType commonTypeOf(const QList<Expression> &values)
{
    std::vector<HclType> types;
    for (const Expression &value : values)
        types.push_back(HclType::of(value));
    const std::optional<HclType> type = unified(types);
    if (!type)
        failEvaluation(Tr::tr("The values cannot be converted to one common type"));
    return *type;
}

/// A text that is equal for equal values of one type.
QString identityOf(const Expression &value)
{
    return printExpression(value.rewritten([](const Expression &node) -> Expression {
        return node.as<Map>()   ? sortedByKey(*node.as<Map>())
            : node == Number{0} ? Expression(Number{0})
                                : node;
    }));
}

Expression concat(const Arguments &a)
{
    List result;
    std::vector<HclType> lists;
    for (const Expression &list : a) {
        result.items += toSequence(list);
        if (const auto &type = list.as<List>()->type)
            lists.push_back(*type);
    }
    const auto type = lists.size() == size_t(a.size()) ? unified(lists) : std::nullopt;
    return type ? converted(result, *type) : result;
}

Expression compact(const Arguments &a)
{
    QList<Expression> items = toList(a[0]);
    items.removeIf([](const Expression &item) { return item.isNull() || item == Text{}; });
    return listOfText(items);
}

Expression distinct(const Arguments &a)
{
    List result = *asCollection(a[0], TypeKind::List).as<List>();
    QSet<QString> seen;
    result.items.removeIf([&](const Expression &item) {
        const qsizetype before = seen.size();
        return (seen << identityOf(item)).size() == before;
    });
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
    const HclType type = HclType::of(a.value(0));
    const bool areAlike = type.kind == TypeKind::Map
        && std::ranges::all_of(a, [&](const Expression &map) { return HclType::of(map) == type; });
    return areAlike ? converted(mapOf(keys, values), type) : mapOf(keys, values);
}

Expression zip(const Arguments &a)
{
    List keys;
    for (const Expression &key : toList(a[0]))
        keys.items.append(Text{toText(key)});
    if (keys.items.size() != toSequence(a[1]).size())
        failEvaluation(Tr::tr("zipmap() needs as many values as keys"));
    const HclType type = HclType::of(a[1]);
    const Expression map = mapOf(keys, {a[1].items()});
    return type.isCollection() ? asCollection(map, TypeKind::Map, type.parts.front()) : map;
}

Expression length(const Arguments &a)
{
    return exact::counted(a[0].as<Text>()
                              ? graphemesOf(normalized(toText(a[0]))).size()
                              : (a[0].as<Map>() ? a[0].children() : toList(a[0])).size());
}

Expression element(const Arguments &a)
{
    const QList<Expression> items = toSequence(a[0]);
    if (items.isEmpty())
        failEvaluation(Tr::tr("element() cannot take an item from an empty list"));
    return items[(toInteger(a[1]) % items.size() + items.size()) % items.size()];
}

Expression lookup(const Arguments &a)
{
    const Map map = toMap(a[0]);
    const Expression *found = map.find(toText(a[1]));
    if (!found && a.size() < 3)
        failEvaluation(Tr::tr("The map has no key “%1”").arg(toText(a[1])));
    const bool isTyped = map.type && map.type->isCollection();
    const Expression fallback
        = isTyped ? converted(a.value(2), map.type->parts.front()) : a.value(2);
    return found ? *found : fallback;
}

Expression keys(const Arguments &a)
{
    List result;
    for (const auto &[key, value] : sortedByKey(toMap(a[0])).entries)
        result.items.append(Text{key});
    return HclType::of(a[0]).isCollection() ? listOfText(result.items) : result;
}

Expression valuesOfMap(const Arguments &a)
{
    return sequenceLike(a[0], Expression(sortedByKey(toMap(a[0]))).children());
}

Expression sorted(const Arguments &a)
{
    QList<Expression> items = toList(a[0]);
    for (Expression &item : items)
        item = Text{toText(item)};
    std::ranges::sort(items, sortsBefore, toText);
    return listOfText(items);
}

template<TypeKind kind>
Expression toCollection(const Arguments &a)
{
    return a[0].isNull() ? a[0] : asCollection(a[0], kind);
}

QList<Expression> setsOfOneType(Arguments sets)
{
    for (Expression &set : sets)
        set = asCollection(set, TypeKind::Set);
    const HclType type = commonTypeOf(sets);
    for (Expression &set : sets)
        set = converted(set, type);
    return sets;
}

Expression setUnion(const Arguments &a)
{
    const QList<Expression> sets = setsOfOneType(a);
    List all;
    for (const Expression &set : sets)
        all.items += set.items();
    return converted(all, HclType::of(sets.first()));
}

template<bool Shared>
Expression filteredSet(const Arguments &a)
{
    const QList<Expression> sets = setsOfOneType(a);
    List result = *sets.first().as<List>();
    for (const Expression &other : sets.mid(1)) {
        QSet<QString> identities;
        for (const Expression &item : other.items())
            identities << identityOf(item);
        result.items.removeIf([&](const Expression &item) {
            return identities.contains(identityOf(item)) != Shared;
        });
    }
    return result;
}

Expression product(const Arguments &a)
{
    constexpr qsizetype most = 100'000;
    QList<Expression> rows = {List{}};
    HclType row{TypeKind::Tuple};
    for (const Expression &given : a) {
        const Expression list = asCollection(given, TypeKind::List);
        row.parts.push_back(HclType::of(list).parts.front());
        if (rows.size() * list.items().size() > most)
            failEvaluation(Tr::tr("setproduct() gives more than %1 items").arg(most));
        for (const Expression &start : std::exchange(rows, {})) {
            for (const Expression &item : list.items())
                rows.append(List{start.items() << item});
        }
    }
    return asCollection(List{rows}, std::ranges::any_of(a, isSet) ? TypeKind::Set : TypeKind::List,
                        row);
}

Expression range(const Arguments &a)
{
    constexpr qsizetype most = 1024; // As in HCL.
    Number value = a.size() > 1 ? toExactNumber(a[0]) : Number{.value = 0, .bits = 53};
    const Number end = toExactNumber(a[a.size() > 1 ? 1 : 0]);
    const Number step = a.size() > 2 ? toExactNumber(a[2])
                                     : exact::counted(exact::compare(end, value) < 0 ? -1 : 1);
    const int direction = step.value < 0 ? -1 : 1;
    if (exact::compare(end, value) * direction < 0)
        failEvaluation(Tr::tr("The step of range() leads away from its end"));
    List result;
    for (; exact::compare(value, end) * direction < 0 && value != end;
         value = exact::sum(value, step)) {
        if (result.items.size() == most)
            failEvaluation(Tr::tr("range() gives more than %1 items").arg(most));
        result.items.append(value);
    }
    return asCollection(result, TypeKind::List, {TypeKind::Number});
}

Expression slice(const Arguments &a)
{
    const int start = toInteger(a[1]);
    const int end = toInteger(a[2]);
    if (start < 0 || end < start || end > toSequence(a[0]).size())
        failEvaluation(Tr::tr("The list has no items %1 to %2").arg(start).arg(end));
    return sequenceLike(a[0], a[0].items().mid(start, end - start));
}

Expression chunks(const Arguments &a)
{
    const List list = *asCollection(a[0], TypeKind::List).as<List>();
    if (toInteger(a[1]) < 0)
        failEvaluation(Tr::tr("The size of a chunk cannot be negative"));
    const qsizetype size = toInteger(a[1]) > 0 ? toInteger(a[1]) : list.items.size();
    List result;
    for (qsizetype start = 0; start < list.items.size(); start += size)
        result.items.append(List{list.items.mid(start, size), list.type});
    return asCollection(result, TypeKind::List, *list.type);
}

Expression reversed(const Arguments &a)
{
    QList<Expression> items = toList(a[0]);
    std::ranges::reverse(items);
    return sequenceLike(a[0], items);
}

qsizetype positionIn(const QList<Expression> &items, const Expression &wanted)
{
    const auto found = std::ranges::find_if(
        items, [&](const Expression &item) { return areEqualInHcl(item, wanted); });
    return found == items.end() ? -1 : found - items.begin();
}

Expression holdsValue(const Arguments &a)
{
    if (a[1].isNull())
        failEvaluation(Tr::tr("contains() cannot look for null"));
    return Boolean{positionIn(toList(a[0]), a[1]) >= 0};
}

Expression position(const Arguments &a)
{
    const qsizetype found = positionIn(toSequence(a[0]), a[1]);
    if (found < 0)
        failEvaluation(Tr::tr("The list does not hold %1").arg(printExpression(a[1])));
    return exact::counted(found);
}

Expression one(const Arguments &a)
{
    if (toList(a[0]).size() > 1)
        failEvaluation(Tr::tr("one() needs a list of at most one item"));
    return a[0].items().value(0);
}

Expression coalesce(const Arguments &a)
{
    const HclType type = commonTypeOf(a);
    for (const Expression &item : a) {
        if (!item.isNull() && item != Text{})
            return converted(item, type);
    }
    failEvaluation(Tr::tr("All the values to choose from are empty"));
}

Expression firstFilledList(const Arguments &a)
{
    Arguments filled = a;
    filled.removeIf(
        [](const Expression &list) { return list.isNull() || toSequence(list).isEmpty(); });
    if (filled.isEmpty())
        failEvaluation(Tr::tr("All the values to choose from are empty"));
    return filled.first();
}

template<bool All>
Expression areTrue(const Arguments &a)
{
    const QList<Expression> items = asCollection(a[0], TypeKind::List, {TypeKind::Bool}).items();
    const qsizetype count = items.count(Expression(Boolean{true}));
    return Boolean{All ? count == items.size() : count > 0};
}

Expression matchKeys(const Arguments &a)
{
    const Expression values = asCollection(a[0], TypeKind::List);
    const HclType type
        = commonTypeOf({asCollection(a[1], TypeKind::List), asCollection(a[2], TypeKind::List)});
    const QList<Expression> keys = converted(asCollection(a[1], TypeKind::List), type).items();
    const QList<Expression> sought = converted(asCollection(a[2], TypeKind::List), type).items();
    if (keys.size() != values.items().size())
        failEvaluation(Tr::tr("matchkeys() needs as many values as keys"));
    QList<Expression> found;
    for (qsizetype i = 0; i < keys.size(); ++i) {
        if (positionIn(sought, keys[i]) >= 0)
            found << values.items()[i];
    }
    return sequenceLike(values, found);
}

Expression transpose(const Arguments &a)
{
    Map result;
    for (const auto &[key, list] : sortedByKey(toMap(a[0])).entries) {
        for (const Expression &item : toList(list))
            result.set(toText(item),
                       List{Expression(result).field(toText(item)).items() << Text{key}});
    }
    return asCollection(result, TypeKind::Map, HclType::of(listOfText({})));
}

} // namespace

Expression listOfText(const QList<Expression> &items)
{
    return asCollection(List{items}, TypeKind::List, {TypeKind::String});
}

QList<Function> onCollections()
{
    using enum ValueType;
    using enum Function::Needs;
    constexpr int many = Function::many;
    using A = const Arguments &;

    const auto same = [](A a) { return a[0]; };
    // clang-format off
    return {
        {"alltrue", 1, 1, {List}, Boolean, areTrue<true>},
        {"anytrue", 1, 1, {List}, Boolean, areTrue<false>},
        {"chunklist", 2, 2, {List, Number}, List, chunks, {}, Shapes},
        {"coalesce", 1, many, {Unknown}, Unknown, coalesce, {}, Objects},
        {"coalescelist", 1, many, {List}, List, firstFilledList, {}, Objects},
        {"compact", 1, 1, {List}, List, compact,
         {"filter", [](A a) { return asList({asList({{}, expr::Text{}}), a[0]}); }, false, Release::Ocata}, Objects},
        {"concat", 1, many, {List}, List, concat, {"list_concat", asList, false, Release::Pike}, Shapes},
        {"contains", 2, 2, {List, Unknown}, Boolean, holdsValue,
         {"contains", [](A a) { return asList({a[1], a[0]}); }, false, Release::Pike}},
        {"distinct", 1, 1, {List}, List, distinct, {"list_concat_unique", asList, false, Release::Pike}, Objects},
        {"element", 2, 2, {List, Number}, Unknown, element, {}, Shapes},
        {"flatten", 1, 1, {List}, List, flatten, {}, Objects},
        {"index", 2, 2, {List, Unknown}, Number, position},
        {"keys", 1, 1, {Map}, List, keys, {}, Shapes},
        {"length", 1, 1, {Unknown}, Number, length, {}, Shapes},
        {"lookup", 2, 3, {Map, Text, Unknown}, Unknown, lookup, {}, Shapes},
        {"matchkeys", 3, 3, {List}, List, matchKeys},
        {"merge", 0, many, {Map}, Map, merge, {"map_merge", asList}, Shapes},
        {"nonsensitive", 1, 1, {Unknown}, Unknown, same, {}, Shapes},
        {"one", 1, 1, {List}, Unknown, one, {}, Shapes},
        {"range", 1, 3, {Number}, List, range},
        {"reverse", 1, 1, {List}, List, reversed, {}, Shapes},
        {"sensitive", 1, 1, {Unknown}, Unknown, same, {}, Shapes},
        {"setintersection", 1, many, {List}, List, filteredSet<true>},
        {"setproduct", 2, many, {List}, List, product, {}, Shapes},
        {"setsubtract", 2, 2, {List}, List, filteredSet<false>},
        {"setunion", 1, many, {List}, List, setUnion, {}, Objects},
        {"slice", 3, 3, {List, Number}, List, slice, {}, Shapes},
        {"sort", 1, 1, {List}, List, sorted},
        {"tolist", 1, 1, {List}, List, toCollection<TypeKind::List>, {}, Shapes},
        {"tomap", 1, 1, {Map}, Map, toCollection<TypeKind::Map>, {}, Shapes},
        {"toset", 1, 1, {List}, List, toCollection<TypeKind::Set>, {}, Objects},
        {"transpose", 1, 1, {Map}, Map, transpose},
        {"values", 1, 1, {Map}, List, valuesOfMap, {}, Shapes},
        {"zipmap", 2, 2, {List}, Map, zip, {}, Shapes},
    };
    // clang-format on
}

} // namespace hearth::functions
