#include "core/recognition/heatfunctions.h"

#include "core/expression/operators.h"
#include "core/expression/pythonvalues.h"
#include "core/expression/valuetype.h"
#include "core/model/resource.h"
#include "core/recognition/yaql.h"

namespace hearth::recognition {

using namespace expr;

namespace {

using Replacements = QList<std::pair<QString, Expression>>;

/// Heat spells values as Python does.
Expression asPythonText(const Expression &value)
{
    if (value.as<List>() || value.as<Map>())
        return value.isConstant() ? Text{python::jsonOf(value)}
                                  : Expression(Call{"jsonencode", {value}});
    return value.isNull() ? Text{} : value.isConstant() ? Text{python::textOf(value)} : value;
}

QList<Expression> replacedParts(const Expression &text, const Replacements &replacements)
{
    QList<Expression> parts = text.parts();
    QList<bool> open(parts.size(), true);
    constexpr qsizetype mostParts = 100'000;
    for (const auto &[key, value] : replacements) {
        const QList<Expression> before = std::exchange(parts, {});
        const QList<bool> wasOpen = std::exchange(open, {});
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (!wasOpen[i] || !before[i].as<Text>() || key.isEmpty() || parts.size() > mostParts) {
                parts << before[i];
                open << wasOpen[i];
                continue;
            }
            for (const QString &piece : toText(before[i]).split(key)) {
                parts << Text{piece} << asPythonText(value);
                open << true << false;
            }
            parts.removeLast();
            open.removeLast();
        }
    }
    return parts;
}

Expression replacing(const Expression &argument)
{
    Expression text = argument.field("template");
    if (!argument.field("params").as<Map>())
        return {};
    if (text.as<Text>() || text.as<Template>())
        return withReplacements(text, toMap(argument.field("params")));
    for (const auto &[key, value] : argument.field("params").entries())
        text = Call{"replace", {text, Text{key}, asPythonText(value)}};
    return text;
}

/// The first list varies slowest, as in Heat.
Expression repeating(const Expression &argument)
{
    const Replacements lists = argument.field("for_each").entries();
    const bool paired = argument.field("permutations") == Boolean{false};
    const auto itemsOf
        = [](const Expression &list) { return list.as<Map>() ? Call{"keys", {list}} : list; };
    // Repeats nest, so the variables are named by how deep this one is.
    const qsizetype depth = argument.field("template").holds<For>() ? lists.size() : 0;
    const auto variable = [depth](qsizetype i) { return "item" + QString::number(depth + i + 1); };

    Map items;
    for (qsizetype i = 0; i < lists.size(); ++i)
        items.set(lists[i].first,
                  paired ? Expression(Index{itemsOf(lists[i].second), Name{"position"}})
                         : Name{variable(i)});
    Expression body = argument.field("template").rewritten([&](const Expression &node) {
        List keys;
        for (const auto &[key, value] : node.entries())
            keys.items << withReplacements(Text{key}, items);
        return node.as<Text>() ? withReplacements(node, items)
            : node.as<Map>()   ? mapOf(keys, {node.children()})
                               : node;
    });
    const ValueType type
        = typeOf(body, [](const ElementId &, const QString &) { return ValueType::Unknown; });
    const bool givesLists = type == ValueType::List || type == ValueType::Unknown;
    if (lists.isEmpty())
        return {};
    if (paired)
        return For{"position", variable(0), itemsOf(lists[0].second), body, {}};
    for (qsizetype i = lists.size() - 1; i >= 0; --i) {
        body = For{{}, variable(i), itemsOf(lists[i].second), body, {}};
        if (i < lists.size() - 1)
            body = givesLists ? Call{"concat", {List{}, Call{spreadOperator, {body}}}}
                              : Call{"flatten", {body}};
    }
    return body;
}

Expression makingUrl(const Expression &argument)
{
    QList<Expression> parts;
    const auto add = [&](const QString &before, const QString &field, const QString &after = {}) {
        if (const Expression value = argument.field(field); !value.isNull())
            parts << Text{before} << asPythonText(value) << Text{after};
    };
    if (!argument.field("username").isNull() || !argument.field("query").isNull()
        || !argument.field("path").isConstant() || !argument.field("fragment").isConstant())
        return {};
    add({}, "scheme", ":");
    const Expression host = argument.field("host");
    const Expression bracketed = concatenate({Text{"["}, host, Text{"]"}});
    parts << Text{"//"}
          << (host.isNull() ? Text{}
                            : Expression(Conditional{Call{"strcontains", {host, Text{":"}}},
                                                     bracketed, host}));
    add(":", "port");
    add(literalOf<QString>(argument.field("path")).value_or("/").startsWith('/') ? "" : "/",
        "path");
    add("#", "fragment");
    return concatenate(parts);
}

Expression onLists(const QString &function, const Expression &argument)
{
    if (!argument.as<List>())
        return Call{function, {Call{spreadOperator, {argument}}}};
    QList<Expression> lists = argument.items();
    lists.removeAll(Expression());
    return lists.isEmpty() && function == "concat" ? Expression(List{}) : Call{function, lists};
}

Expression meaningOfHeatCall(const QString &name, const Expression &argument)
{
    const QList<Expression> a = argument.as<List>() ? argument.items() : QList<Expression>();
    const Expression item = Name{"item"};
    if (name.startsWith("str_replace"))
        return replacing(argument);
    if (name == "repeat")
        return repeating(argument);
    if (name == "yaql" && argument.field("expression").as<Text>())
        return meaningOfYaql(toText(argument.field("expression")), argument.field("data"));
    if (name == "make_url")
        return makingUrl(argument);
    if (name == "list_concat" || name == "map_merge")
        return onLists(name == "map_merge" ? "merge" : "concat", argument);
    if (name == "list_concat_unique")
        return Call{"distinct", {onLists("concat", argument)}};
    if (a.size() < 2)
        return {};
    if (name == "list_join")
        return Call{"join", {a[0], a.size() == 2 ? a[1] : onLists("concat", List{a.mid(1)})}};
    if (name == "str_split")
        return a.size() == 2 ? Expression(Call{"split", a})
                             : Index{Call{"split", a.first(2)}, a[2]};
    if (name == "if")
        return Conditional{a[0], a[1], a.value(2)};
    if (name == "contains")
        return Call{"contains", {a[1], a[0]}};
    if (name == "filter" && a[0] == List{{{}, Text{}}})
        return Call{"compact", {a[1]}};
    if (name == "filter")
        return For{{}, "item", a[1], item, Call{"!", {Call{"contains", {a[0], item}}}}};
    if (const QString algorithm = literalOf<QString>(a[0]).value_or("").toLower();
        name == "digest" && QStringList{"md5", "sha1", "sha256", "sha512"}.contains(algorithm))
        return Call{algorithm, {a[1]}};
    if (name == "map_replace" && a[1].entries().size() == 1 && !a[1].field("keys").isNull())
        return For{"key", "item", a[0],
                   item,  {},     Call{"lookup", {a[1].field("keys"), Name{"key"}, Name{"key"}}}};
    return {};
}

} // namespace

QString versionThatAdds(const QString &function)
{
    static const QList<std::pair<QString, QStringList>> versions
        = {{"2013-05-23",
            {"get_attr", "get_file", "get_param", "get_resource", "list_join", "resource_facade",
             "str_replace"}},
           {"2015-04-30", {"digest", "repeat"}},
           {"2015-10-15", {"str_split"}},
           {"2016-04-08", {"map_merge"}},
           {"2016-10-14", {"if", "map_replace", "yaql"}},
           {"2017-02-24", {"filter", "str_replace_strict"}},
           {"2017-09-01",
            {"contains", "list_concat", "list_concat_unique", "make_url", "str_replace_vstrict"}}};
    const auto found = std::ranges::find_if(
        versions, [&](const auto &version) { return version.second.contains(function); });
    return found == versions.end() ? QString() : found->first;
}

Expression withReplacements(const Expression &text, const Map &replacements)
{
    Replacements sorted = sortedByKey(replacements).entries;
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const auto &entry) { return entry.first.size(); });
    return concatenate(replacedParts(text, sorted));
}

Expression withoutHeatCall(const Expression &node)
{
    const std::optional<HeatCall> call = HeatCall::of(node);
    const Expression meaning = call ? meaningOfHeatCall(call->function, call->argument) : node;
    return meaning.isNull() ? node : meaning;
}

} // namespace hearth::recognition
