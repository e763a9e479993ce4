#include "core/conversion/heatevaluator.h"

#include "core/conversion/yaqlevaluator.h"
#include "core/expression/functions.h"
#include "core/expression/functiontables.h"
#include "core/expression/path.h"
#include "core/expression/pythonvalues.h"
#include "core/model/resource.h"
#include "core/text/tr.h"

#include <QCryptographicHash>
#include <QUrl>

namespace hearth::conversion {

using namespace expr;

namespace {

[[noreturn]] void failInHeat()
{
    failEvaluation(Tr::tr("Heat cannot evaluate it"));
}

[[noreturn]] void failAsUnknown()
{
    throw Diagnostic{.code = "not-convertible", .summary = Tr::tr("Hearth cannot evaluate it")};
}

/// Unlike HCL, Heat does not convert other types to text.
QString strictText(const Expression &value)
{
    if (!value.as<Text>())
        failInHeat();
    return value.as<Text>()->value;
}

bool strictBoolean(const Expression &value)
{
    if (!value.as<Boolean>())
        failInHeat();
    return value.as<Boolean>()->value;
}

QString textInsideText(const Expression &value)
{
    return value.isNull()                     ? QString()
        : value.as<List>() || value.as<Map>() ? python::jsonOf(value)
                                              : python::textOf(value);
}

QList<Expression> listOrNothing(const Expression &value)
{
    return value.isNull() ? QList<Expression>() : toList(value);
}

Map mapOrNothing(const Expression &value)
{
    return value.isNull() ? Map() : toMap(value);
}

bool holdsEqual(const QList<Expression> &items, const Expression &wanted)
{
    return std::ranges::any_of(
        items, [&](const Expression &item) { return python::areEqual(item, wanted); });
}

/// By a position that may be text, or count from the end.
std::optional<Expression> itemAt(const QList<Expression> &items, const Expression &key)
{
    const std::optional<Number> number = key.as<Text>() ? python::numberOf(toText(key))
        : key.as<Boolean>()                             ? Number{toBoolean(key) ? 1.0 : 0.0}
        : key.as<Number>()                              ? std::optional(*key.as<Number>())
                                                        : std::nullopt;
    if (!number || number->isFloat || !literalOf<int>(*number))
        return {};
    const qsizetype position = qsizetype(number->value) + (number->value < 0 ? items.size() : 0);
    return position >= 0 && position < items.size() ? std::optional(items[position]) : std::nullopt;
}

std::optional<Expression> stepInto(const Expression &value, const Expression &key)
{
    if (const auto *map = value.as<Map>()) {
        const Expression *found = key.as<Text>() ? map->find(toText(key)) : nullptr;
        return found ? std::optional(*found) : std::nullopt;
    }
    if (value.as<Text>())
        return itemAt(findFunction("split")->evaluate({Text{}, value}).items(), key);
    return value.as<List>() ? itemAt(value.items(), key) : std::nullopt;
}

QString withKeysReplaced(const QString &text, std::span<const std::pair<QString, Expression>> keys)
{
    if (keys.empty())
        return text;
    if (keys.front().first.isEmpty())
        failInHeat();
    QStringList pieces = text.split(keys.front().first);
    for (QString &piece : pieces)
        piece = withKeysReplaced(piece, keys.subspan(1));
    const QString value = textInsideText(keys.front().second);
    functions::checkLength(pieces.size() * value.size());
    return pieces.join(value);
}

Expression strReplace(const Expression &argument)
{
    auto keys = sortedByKey(toMap(argument.field("params"))).entries;
    std::ranges::stable_sort(keys, std::greater(),
                             [](const auto &entry) { return entry.first.toUcs4().size(); });
    return Text{withKeysReplaced(strictText(argument.field("template")),
                                 {keys.constData(), size_t(keys.size())})};
}

Expression listJoin(const Expression &argument)
{
    QStringList items;
    for (const Expression &list : toList(argument).mid(1)) {
        for (const Expression &item : python::isTrue(list) ? toList(list) : QList<Expression>())
            items << (item.as<Number>() || item.as<Boolean>() ? strictText(item)
                                                              : textInsideText(item));
    }
    const QString separator = strictText(argument.items().value(0));
    functions::checkLength(items.size() * separator.size());
    return Text{items.join(separator)};
}

Expression strSplit(const Expression &argument)
{
    const QList<Expression> a = toList(argument);
    if (a.value(1).isNull())
        return {};
    List pieces;
    for (const QString &piece : strictText(a[1]).split(strictText(a[0])))
        pieces.items << Text{piece};
    const std::optional<Expression> result = a.size() > 2 ? itemAt(pieces.items, a[2]) : pieces;
    if (!result || a[0] == Text{})
        failInHeat();
    return *result;
}

Expression mapMerge(const Expression &argument)
{
    Map result;
    for (const Expression &map : toList(argument)) {
        for (const auto &[key, value] : mapOrNothing(map).entries)
            result.set(key, value);
    }
    return result;
}

Expression mapReplace(const Expression &argument)
{
    const Map given = mapOrNothing(toList(argument).value(0));
    const Map values = mapOrNothing(argument.items().value(1).field("values"));
    Map result;
    for (const auto &[key, value] : given.entries) {
        const Expression renamed = argument.items().value(1).field("keys").field(key);
        const QString name = renamed.isNull() ? key : strictText(renamed);
        if (!renamed.isNull() && ((name != key && given.find(name)) || result.find(name)))
            failInHeat();
        // Hearth has every key as text, so it cannot tell the key 1 from the key "1".
        if (!value.as<Text>() && value.children().isEmpty() && values.find(textInsideText(value)))
            failAsUnknown();
        const Expression *other = value.as<Text>() ? values.find(toText(value)) : nullptr;
        result.set(name, other ? *other : value);
    }
    return result;
}

Expression withItemsFilledIn(const Expression &pattern, const Map &items)
{
    const auto filled = [&](QString text) {
        for (const auto &[key, item] : items.entries)
            functions::checkLength(text.replace(key, strictText(item)).size());
        return text;
    };
    if (pattern.as<Text>())
        return Text{filled(toText(pattern))};
    Map map;
    for (const auto &[key, value] : pattern.entries())
        map.set(filled(key), withItemsFilledIn(value, items));
    return pattern.as<Map>() ? map : pattern.withChildren([&](const Expression &item) {
        return withItemsFilledIn(item, items);
    });
}

Expression repeatTemplate(const Expression &argument)
{
    constexpr qsizetype most = 100'000;
    const bool isPaired = argument.field("permutations") == Boolean{false};
    QList<Map> rows = {{}};
    for (const auto &[key, list] : toMap(argument.field("for_each")).entries) {
        QList<Expression> items = list.as<Map>() ? QList<Expression>() : listOrNothing(list);
        for (const auto &entry : list.entries())
            items << Text{entry.first};
        const bool pairs = isPaired && key != argument.field("for_each").entries().first().first;
        if (pairs ? items.size() != rows.size() : rows.size() * items.size() > most)
            failInHeat();
        for (qsizetype i = 0; const Map &row : std::exchange(rows, {})) {
            for (const Expression &item : pairs ? items.mid(i++, 1) : items)
                rows << Map{row.entries + Map{{{key, item}}}.entries};
        }
    }
    List result;
    for (const Map &row : std::as_const(rows))
        result.items << withItemsFilledIn(argument.field("template"), row);
    return result;
}

Expression digestOfText(const Expression &argument)
{
    using enum QCryptographicHash::Algorithm;
    static const QHash<QString, QCryptographicHash::Algorithm> algorithms
        = {{"md5", Md5},       {"sha1", Sha1},     {"sha224", Sha224},
           {"sha256", Sha256}, {"sha384", Sha384}, {"sha512", Sha512}};
    const QString name = strictText(toList(argument).value(0)).toLower();
    const QString text = strictText(argument.items().value(1));
    if (!algorithms.contains(name))
        failAsUnknown();
    if (QString::fromLatin1(text.toLatin1()) != text)
        failInHeat();
    return Text{QCryptographicHash::hash(text.toLatin1(), algorithms[name]).toHex()};
}

Expression filterList(const Expression &argument)
{
    const Expression list = toList(argument).value(1);
    if (!python::isTrue(list))
        return list;
    const Expression unwanted = argument.items().first();
    QList<Expression> items = toList(list);
    if (python::isTrue(unwanted))
        items.removeIf(
            [all = toList(unwanted)](const Expression &item) { return holdsEqual(all, item); });
    return List{items};
}

Expression makeUrl(const Expression &argument)
{
    const auto text = [&](const char *key) {
        return toMap(argument).find(key) ? strictText(argument.field(key)) : QString();
    };
    const auto quoted = [](const QString &part, const char *safe) {
        return QString(QUrl::toPercentEncoding(part, safe));
    };
    QString place = quoted(text("username"), "")
        + (text("password").isEmpty() ? "" : ':' + quoted(text("password"), ""));
    QString host = text("host");
    host = quoted(host.startsWith('[') && host.endsWith(']') ? host.mid(1).chopped(1) : host, ":");
    place += (place.isEmpty() ? "" : "@") + (host.contains(':') ? '[' + host + ']' : host)
        + (python::isTrue(argument.field("port")) ? ':' + python::textOf(argument.field("port"))
                                                  : "");
    QStringList query;
    if (std::ranges::any_of(argument.field("query").children(), [](const Expression &value) {
            return value.as<List>() || value.as<Map>();
        }))
        failAsUnknown();
    for (const auto &[key, value] : mapOrNothing(argument.field("query")).entries)
        query << QString(quoted(key, "/ ") + '=' + quoted(python::textOf(value), "/ "))
                     .replace(' ', '+');

    const QString scheme = text("scheme");
    QString url = quoted(text("path"), "/");
    if (scheme.contains(':'))
        failInHeat();
    // Without a host, the slashes depend on the scheme.
    if (place.isEmpty() && !scheme.isEmpty()
        && (!scheme.startsWith("http") || url.startsWith("//")))
        failAsUnknown();
    if (!place.isEmpty() || !scheme.isEmpty())
        url = "//" + place + (url.isEmpty() || url.startsWith('/') ? "" : "/") + url;
    return Text{(scheme.isEmpty() ? "" : scheme + ':') + url
                + (query.isEmpty() ? "" : '?' + query.join('&'))
                + (text("fragment").isEmpty() ? "" : '#' + quoted(text("fragment"), "/"))};
}

template<bool IsUnique>
Expression listConcat(const Expression &argument)
{
    List result;
    for (const Expression &list : toList(argument)) {
        for (const Expression &item : listOrNothing(list)) {
            if (!IsUnique || !holdsEqual(result.items, item))
                result.items << item;
        }
    }
    return result;
}

Expression containsValue(const Expression &argument)
{
    const Expression wanted = toList(argument).value(0);
    const Expression sequence = argument.items().value(1);
    return Boolean{sequence.as<Text>() ? toText(sequence).contains(strictText(wanted))
                                       : holdsEqual(toList(sequence), wanted)};
}

Expression resultOfYaql(const Expression &argument)
{
    const std::optional<Expression> result
        = evaluateYaql(strictText(argument.field("expression")), argument.field("data"));
    if (!result)
        failAsUnknown();
    return result.value_or(Expression());
}

Expression resultOfHeatFunction(const QString &name, const Expression &argument)
{
    using E = Expression;
    static const QHash<QString, E (*)(const E &)> table = {
        {"and",
         [](const E &a) -> E { return Boolean{std::ranges::all_of(toList(a), strictBoolean)}; }},
        {"contains", containsValue},
        {"digest", digestOfText},
        {"equals",
         [](const E &a) -> E {
             return Boolean{python::areEqual(toList(a).value(0), toList(a).value(1))};
         }},
        {"filter", filterList},
        {"list_concat", listConcat<false>},
        {"list_concat_unique", listConcat<true>},
        {"list_join", listJoin},
        {"make_url", makeUrl},
        {"map_merge", mapMerge},
        {"map_replace", mapReplace},
        {"not", [](const E &a) -> E { return Boolean{!strictBoolean(a)}; }},
        {"or",
         [](const E &a) -> E { return Boolean{std::ranges::any_of(toList(a), strictBoolean)}; }},
        {"repeat", repeatTemplate},
        {"str_replace", strReplace},
        {"str_replace_strict", strReplace},
        {"str_replace_vstrict", strReplace},
        {"str_split", strSplit},
        {"yaql", resultOfYaql},
    };
    if (!table.contains(name))
        failAsUnknown();
    return table[name](argument);
}

class HeatEvaluator
{
public:
    explicit HeatEvaluator(const KnownValues &known)
        : m_known(known)
    {
    }

    Expression value(const Expression &node) const
    {
        return valueUnlessLeftOut(node).value_or(Expression());
    }

private:
    /// An `if` with no second value leaves its key or its item out.
    std::optional<Expression> valueUnlessLeftOut(const Expression &node) const
    {
        const auto *choice = node.as<Conditional>();
        if (!choice && !HeatCall::is(node, "if"))
            return computed(node);
        const QList<Expression> parts = choice ? node.children() : node.children().value(0).items();
        const qsizetype chosen = strictBoolean(value(parts.value(0))) ? 1 : 2;
        return chosen < parts.size() ? valueUnlessLeftOut(parts[chosen]) : std::nullopt;
    }

    Expression computed(const Expression &node) const
    {
        if (node.isConstant())
            return node;
        if (m_known.contains(node.target()))
            return m_known[node.target()];
        if (node.as<Attribute>() || node.as<Index>())
            return atPath(Path::of(node));
        if (node.as<Template>() || node.call("tostring")) {
            QString text;
            for (const Expression &part : node.children())
                functions::checkLength((text += textInsideText(value(part))).size());
            return Text{text};
        }
        return node.as<Call>() ? resultOf(*node.as<Call>()) : structure(node);
    }

    Expression structure(const Expression &node) const
    {
        if (!node.as<List>() && !node.as<Map>())
            failInHeat();
        List list;
        Map map;
        const auto entries = node.entries();
        for (qsizetype i = 0; const Expression &child : node.children()) {
            const QString key = entries.value(i++).first;
            if (const std::optional<Expression> item = valueUnlessLeftOut(child)) {
                list.items << *item;
                map.entries.append({key, *item});
            }
        }
        return node.as<List>() ? Expression(list) : map;
    }

    /// A key that a parameter lacks evaluates to empty text.
    Expression atPath(const Path &path) const
    {
        std::optional<Expression> result = value(path.root);
        for (const Expression &step : path.steps)
            result = result ? stepInto(*result, value(step)) : std::nullopt;
        if (!result && !path.root.target())
            failInHeat();
        return result.value_or(Text{});
    }

    Expression resultOf(const Call &call) const
    {
        if (const auto own = HeatCall::of(call)) {
            // With nothing to filter, Heat does not work out what to leave out.
            const bool isFilter = own->function == "filter" && own->argument.as<List>();
            const Expression list = isFilter ? value(own->argument.items().value(1)) : Expression();
            return isFilter && !python::isTrue(list)
                ? list
                : resultOfHeatFunction(own->function,
                                       isFilter ? List{{value(own->argument.items().first()), list}}
                                                : value(own->argument));
        }
        const Function *function = findFunction(call.function);
        if (!function || !function->hot.argument
            || call.arguments.size() < function->fewestArguments)
            failInHeat();
        return resultOfHeatFunction(function->hot.name,
                                    value(function->hot.argument(call.arguments)));
    }

    const KnownValues &m_known;
};

} // namespace

Result<Expression> evaluateAsHeat(const Expression &value, const KnownValues &known)
{
    return attempt([&] { return HeatEvaluator(known).value(value); });
}

} // namespace hearth::conversion
