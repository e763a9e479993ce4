#include "core/expression/hcltype.h"

#include "core/expression/evaluator.h"
#include "core/expression/exactnumber.h"
#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/text/escape.h"
#include "core/text/tr.h"

#include <QSet>

namespace hearth {
namespace {

using Types = std::vector<HclType>;
using TypeKind = HclType::Kind;

Types itemTypesOf(const Types &types)
{
    Types items;
    for (const HclType &type : types)
        items.insert(items.end(), type.parts.begin(), type.parts.end());
    return items;
}

std::optional<HclType> unifiedCollection(TypeKind kind, const Types &items)
{
    const std::optional<HclType> item = items.empty() ? HclType() : unified(items);
    return item ? std::optional(HclType::collection(kind, *item)) : std::nullopt;
}

/// Tuples of one length or objects with the same names, part by part. Others become a collection.
std::optional<HclType> unifiedStructure(const Types &types, TypeKind otherwise)
{
    HclType result = types.front();
    if (!std::ranges::all_of(types, [&](const HclType &each) {
            return each.parts.size() == result.parts.size() && each.names == result.names;
        }))
        return unifiedCollection(otherwise, itemTypesOf(types));
    for (size_t i = 0; i < result.parts.size(); ++i) {
        Types column;
        for (const HclType &type : types)
            column.push_back(type.parts[i]);
        const std::optional<HclType> part = unified(column);
        if (!part)
            return {};
        result.parts[i] = *part;
    }
    return result;
}

/// HCL orders a set of lists or maps by this text.
QString sortingTextOf(const Expression &value)
{
    if (const auto *number = value.as<expr::Number>())
        return (number->value < 0 ? "-" : "") + exact::spelled(*number, 'g', 10);
    if (const auto *boolean = value.as<expr::Boolean>())
        return boolean->value ? "T" : "F";
    if (!value.as<expr::List>() && !value.as<expr::Map>())
        return value.isNull()        ? "~"
            : value.as<expr::Text>() ? '"' + backslashEscaped(toText(value)) + '"'
                                     : "?";
    const TypeKind kind = HclType::of(value).kind;
    const QString brackets = kind == TypeKind::Map        ? "{}"
        : kind == TypeKind::List || kind == TypeKind::Set ? "[]"
                                                          : "<>";
    QString text = brackets.front();
    for (const Expression &item : value.as<expr::List>() ? value.items() : QList<Expression>())
        text += sortingTextOf(item) + ';';
    for (const auto &[key, item] : sortedByKey({value.entries()}).entries)
        text += (kind == TypeKind::Map ? sortingTextOf(expr::Text{key}) + ':' : QString())
            + sortingTextOf(item) + ';';
    return text + brackets.back();
}

bool comesFirstInSet(const Expression &a, const Expression &b)
{
    if (a.isNull() || b.isNull())
        return !a.isNull();
    if (a.as<expr::Number>() && b.as<expr::Number>())
        return exact::compare(*a.as<expr::Number>(), *b.as<expr::Number>()) < 0;
    return a.as<expr::Text>() && b.as<expr::Text>()
        ? sortsBefore(toText(a), toText(b))
        : sortsBefore(sortingTextOf(a), sortingTextOf(b));
}

QList<Expression> asSetItems(QList<Expression> items)
{
    QSet<QString> seen;
    items.removeIf([&](const Expression &item) {
        const qsizetype before = seen.size();
        seen << printExpression(item.rewritten([](const Expression &node) -> Expression {
            return node.as<expr::Map>() ? sortedByKey(*node.as<expr::Map>()) : node;
        }));
        return seen.size() == before;
    });
    if (std::ranges::all_of(items, &Expression::isConstant))
        std::ranges::stable_sort(items, comesFirstInSet);
    return items;
}

bool holdsAny(const HclType &type)
{
    return type.kind == TypeKind::Any || std::ranges::any_of(type.parts, holdsAny);
}

Expression convertedCollection(const Expression &value, const HclType &type)
{
    const Expression whole
        = type.kind == TypeKind::Map ? Expression(toMap(value)) : expr::List{toList(value)};
    HclType item = type.parts.front();
    Expression result
        = whole.withChildren([&](const Expression &each) { return converted(each, item); });
    if (holdsAny(item)) {
        const HclType own = HclType::of(value);
        Types types = own.isCollection() && item.kind == TypeKind::Any ? own.parts : Types();
        for (const Expression &each : types.empty() ? result.children() : QList<Expression>())
            types.push_back(HclType::of(each));
        const std::optional<HclType> common = types.empty() ? item : unified(types);
        if (!common)
            failEvaluation(Tr::tr("The items of %1 cannot be converted to one common type")
                               .arg(printExpression(value)));
        item = *common;
        result = result.withChildren([&](const Expression &each) { return converted(each, item); });
    }
    const auto tag = std::make_shared<const HclType>(HclType::collection(type.kind, item));
    if (type.kind == TypeKind::Map)
        return expr::Map{result.entries(), tag};
    return expr::List{type.kind == TypeKind::Set ? asSetItems(result.items()) : result.items(),
                      tag};
}

Expression convertedObject(const Expression &value, const HclType &type)
{
    const expr::Map given = toMap(value);
    expr::Map object;
    HclType result = type;
    for (size_t i = 0; i < type.parts.size(); ++i) {
        const QString &name = type.names[qsizetype(i)];
        const Expression *found = given.find(name);
        const std::optional<Expression> &fallback = type.parts[i].fallback;
        if (!found && !fallback)
            failEvaluation(Tr::tr("The object has no attribute “%1”").arg(name));
        const Expression part = converted(
            found && !found->isNull() ? *found : fallback.value_or(Expression()), type.parts[i]);
        object.entries.append({name, part});
        if (part.isConstant() && !part.isNull())
            result.parts[i] = HclType::of(part);
    }
    object.type = std::make_shared<const HclType>(result);
    return object;
}

} // namespace

HclType HclType::of(const Expression &value)
{
    const auto *list = value.as<expr::List>();
    const auto *map = value.as<expr::Map>();
    const auto *null = value.as<expr::Null>();
    if (const auto &tag = list ? list->type : map ? map->type : null ? null->type : nullptr)
        return *tag;
    HclType type{list                                                       ? Kind::Tuple
                     : map                                                  ? Kind::Object
                     : value.as<expr::Text>() || value.as<expr::Template>() ? Kind::String
                     : value.as<expr::Number>()                             ? Kind::Number
                     : value.as<expr::Boolean>()                            ? Kind::Bool
                                                                            : Kind::Any};
    for (const Expression &item : list ? list->items : QList<Expression>())
        type.parts.push_back(of(item));
    for (const auto &[key, item] : sortedByKey({value.entries()}).entries) {
        type.names << key;
        type.parts.push_back(of(item));
    }
    return type;
}

HclType HclType::fromConstraint(const Expression &code)
{
    static const QHash<QString, Kind> kinds
        = {{"string", Kind::String}, {"number", Kind::Number}, {"bool", Kind::Bool},
           {"list", Kind::List},     {"set", Kind::Set},       {"map", Kind::Map},
           {"tuple", Kind::Tuple},   {"object", Kind::Object}};
    const Expression inner = code.children().value(0);
    if (code.call("optional")) {
        HclType type = fromConstraint(inner);
        const Result<Expression> fallback = evaluate(code.children().value(1));
        type.fallback = fallback ? *fallback : Expression();
        return type;
    }
    const auto *call = code.as<expr::Call>();
    HclType type{kinds.value(call ? call->function : printExpression(code), Kind::Any)};
    for (const Expression &item : type.isCollection() ? QList{inner}
             : type.kind == Kind::Tuple               ? inner.items()
                                                      : QList<Expression>())
        type.parts.push_back(fromConstraint(item));
    for (const auto &[name, item] :
         sortedByKey({type.kind == Kind::Object ? inner.entries() : expr::Map().entries}).entries) {
        type.names << name;
        type.parts.push_back(fromConstraint(item));
    }
    return type;
}

std::optional<HclType> unified(const std::vector<HclType> &types)
{
    Types known = types;
    std::erase(known, HclType());
    const auto areAll = [&](std::initializer_list<TypeKind> kinds) {
        return std::ranges::all_of(
            known, [&](const HclType &each) { return std::ranges::count(kinds, each.kind) > 0; });
    };
    const auto has
        = [&](TypeKind kind) { return std::ranges::count(known, kind, &HclType::kind) > 0; };
    using enum HclType::Kind;
    if (known.empty())
        return HclType();
    if (areAll({String, Number, Bool}))
        return has(String)             ? HclType{String}
            : has(Number) && has(Bool) ? std::optional<HclType>()
                                       : known.front();
    if (areAll({Tuple}) || areAll({Object}))
        return unifiedStructure(known, has(Tuple) ? List : Map);
    if (areAll({Map, Object}))
        return unifiedCollection(Map, itemTypesOf(known));
    if (!areAll({List, Set, Tuple}))
        return {};
    // With a set among them, a list's own type wins, or else the set's.
    const auto leading = std::ranges::find(known, has(List) ? List : Set, &HclType::kind);
    if (has(Set) && !areAll({Set}) && leading->parts.front().kind != Any)
        return *leading;
    return unifiedCollection(leading->kind, itemTypesOf(known));
}

Expression converted(const Expression &value, const HclType &type)
{
    if (value.isNull() && type.kind != TypeKind::Any)
        return expr::Null{std::make_shared<const HclType>(type)};
    if (!(value.isConstant() || value.as<expr::List>() || value.as<expr::Map>()))
        return value;
    switch (type.kind) {
    case TypeKind::Any: return value;
    case TypeKind::String: return expr::Text{toText(value)};
    case TypeKind::Number: return toExactNumber(value);
    case TypeKind::Bool: return expr::Boolean{toBoolean(value)};
    case TypeKind::List:
    case TypeKind::Set:
    case TypeKind::Map: return convertedCollection(value, type);
    case TypeKind::Object: return convertedObject(value, type);
    case TypeKind::Tuple: break;
    }
    QList<Expression> items = toList(value);
    if (size_t(items.size()) != type.parts.size())
        failEvaluation(Tr::tr("The tuple needs %1 items").arg(type.parts.size()));
    for (qsizetype i = 0; i < items.size(); ++i)
        items[i] = converted(items[i], type.parts[size_t(i)]);
    return expr::List{items};
}

Expression asCollection(const Expression &value, HclType::Kind collection, const HclType &item)
{
    return convertedCollection(value, HclType::collection(collection, item));
}

std::optional<Expression> typedLike(const Expression &value, const Expression &model)
{
    const QList<Expression> parts = model.children();
    const auto *list = model.as<expr::List>();
    const auto *map = model.as<expr::Map>();
    if (value.isNull())
        return model;
    if (!(list && value.as<expr::List>()) && !(map && value.as<expr::Map>()))
        return {};
    const auto typedAs = [](const Expression &part, const Expression &other) {
        return part.isNull() != other.isNull() ? part : typedLike(part, other).value_or(part);
    };
    // The items of a set have no places yet.
    expr::List items{value.items(), list ? list->type : nullptr};
    for (qsizetype i = 0; list && !isSet(model) && i < items.items.size(); ++i)
        items.items[i] = typedAs(items.items[i], parts.value(i));
    expr::Map entries{value.entries(), map ? map->type : nullptr};
    for (auto &[key, item] : entries.entries)
        item = typedAs(item, model.field(key));
    return list ? Expression(items) : entries;
}

bool areEqualInHcl(const Expression &a, const Expression &b)
{
    if (a.as<expr::Text>() && b.as<expr::Text>())
        return a == b || normalized(toText(a)) == normalized(toText(b));
    if (!a.as<expr::List>() && !a.as<expr::Map>())
        return a == b;
    const auto partsOf = [](const Expression &value) {
        return value.as<expr::Map>() ? Expression(sortedByKey(*value.as<expr::Map>())).children()
                                     : value.children();
    };
    return HclType::of(a) == HclType::of(b)
        && std::ranges::equal(partsOf(a), partsOf(b), areEqualInHcl)
        && std::ranges::all_of(a.entries(), [&](const auto &entry) {
               return b.as<expr::Map>()->find(entry.first);
           });
}

bool isSet(const Expression &value)
{
    const auto *list = value.as<expr::List>();
    return list && list->type && list->type->kind == TypeKind::Set;
}

} // namespace hearth
