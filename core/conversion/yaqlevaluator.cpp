#include "core/conversion/yaqlevaluator.h"

#include "core/expression/pythonvalues.h"
#include "core/expression/valuetype.h"
#include "core/model/resource.h"
#include "core/recognition/yaql.h"

namespace hearth::conversion {

using namespace expr;

namespace {

using YaqlArguments = QList<Expression>;

/// YAQL converts nothing by itself.
template<typename Form>
const Form &exactly(const Expression &value)
{
    if (!value.as<Form>())
        failEvaluation({});
    return *value.as<Form>();
}

/// Only whole numbers that a double holds exactly are computed with.
qint64 wholeNumberOf(const Expression &value)
{
    if (exactly<Number>(value).isFloat || !literalOf<int>(value))
        failEvaluation({});
    return qint64(toNumber(value));
}

Expression yaqlItemOf(const Expression &collection, const Expression &key)
{
    if (collection.as<Map>()) {
        if (!collection.as<Map>()->find(exactly<Text>(key).value))
            failEvaluation({});
        return collection.field(toText(key));
    }
    const QList<Expression> &items = exactly<List>(collection).items;
    const qint64 position = wholeNumberOf(key) + (wholeNumberOf(key) < 0 ? items.size() : 0);
    if (position < 0 || position >= items.size())
        failEvaluation({});
    return items[position];
}

QString yaqlTextOf(const Expression &value)
{
    if (value.as<List>() || value.as<Map>())
        failEvaluation({});
    return value.as<Text>() || value.as<Number>() ? python::textOf(value) : python::jsonOf(value);
}

bool yaqlHolds(const Expression &list, const Expression &wanted)
{
    return std::ranges::any_of(exactly<List>(list).items, [&](const Expression &item) {
        return python::areEqual(item, wanted);
    });
}

QList<Expression> flattenedInYaql(const Expression &value)
{
    QList<Expression> items;
    for (const Expression &item : exactly<List>(value).items)
        items += item.as<List>() ? flattenedInYaql(item) : QList{item};
    return items;
}

Expression resultOfYaqlOperator(const QString &symbol, const Expression &a, const Expression &b)
{
    if (symbol == "=" || symbol == "!=")
        return Boolean{python::areEqual(a, b) == (symbol == "=")};
    if (symbol == "in")
        return Boolean{b.as<Text>() ? toText(b).contains(exactly<Text>(a).value) : yaqlHolds(b, a)};
    if (symbol == "+" && !a.as<Number>())
        return a.as<Text>() ? Expression(Text{toText(a) + exactly<Text>(b).value})
                            : List{exactly<List>(a).items + exactly<List>(b).items};
    const double x = exactly<Number>(a).value;
    const double y = exactly<Number>(b).value;
    const QHash<QString, Expression> ordered
        = {{"<", Boolean{x < y}},   {"<=", Boolean{x <= y}}, {">", Boolean{x > y}},
           {">=", Boolean{x >= y}}, {"max", y > x ? b : a},  {"min", y < x ? b : a}};
    if (ordered.contains(symbol))
        return ordered[symbol];
    const double quotient
        = wholeNumberOf(b) == 0 ? std::nan("") : std::floor(double(wholeNumberOf(a)) / y);
    const QHash<QString, double> results
        = {{"+", x + y}, {"-", x - y}, {"*", x * y}, {"/", quotient}, {"mod", x - quotient * y}};
    wholeNumberOf(a);
    return Number{double(wholeNumberOf(Number{results.value(symbol, std::nan(""))}))};
}

Expression resultOfYaqlFunction(const QString &name, const YaqlArguments &arguments)
{
    using A = YaqlArguments;
    using E = Expression;
    static const auto text = [](const E &value) { return exactly<Text>(value).value; };
    static const QHash<QString, std::function<E(const A &)>> table = {
        {"contains/2", [](const A &a) { return Boolean{yaqlHolds(a[0], a[1])}; }},
        {"containsKey/2",
         [](const A &a) { return Boolean{exactly<Map>(a[0]).find(text(a[1])) != nullptr}; }},
        {"distinct/1",
         [](const A &a) {
             List kept;
             for (const E &item : exactly<List>(a[0]).items)
                 kept.items += yaqlHolds(kept, item) ? A() : A{item};
             return kept;
         }},
        {"endsWith/2", [](const A &a) { return Boolean{text(a[0]).endsWith(text(a[1]))}; }},
        {"first/1", [](const A &a) { return yaqlItemOf(a[0], Number{0}); }},
        {"flatten/1", [](const A &a) { return List{flattenedInYaql(a[0])}; }},
        {"get/2", [](const A &a) { return E(exactly<Map>(a[0])).field(text(a[1])); }},
        {"get/3",
         [](const A &a) {
             return exactly<Map>(a[0]).find(text(a[1])) ? a[0].field(text(a[1])) : a[2];
         }},
        {"int/1",
         [](const A &a) {
             return Number{double(wholeNumberOf(
                 a[0].as<Text>() ? python::numberOf(text(a[0])).value_or(Number{0.5}) : a[0]))};
         }},
        {"join/2",
         [](const A &a) {
             QStringList parts;
             for (const E &item : exactly<List>(a[a[0].as<Text>() ? 1 : 0]).items)
                 parts << yaqlTextOf(item);
             return Text{parts.join(text(a[a[0].as<Text>() ? 0 : 1]))};
         }},
        {"last/1", [](const A &a) { return yaqlItemOf(a[0], Number{-1}); }},
        {"len/1",
         [](const A &a) {
             return Number{double(a[0].as<List>() || a[0].as<Map>() ? a[0].children().size()
                                                                    : text(a[0]).toUcs4().size())};
         }},
        {"not/1", [](const A &a) { return Boolean{!python::isTrue(a[0])}; }},
        {"replace/3", [](const A &a) { return Text{text(a[0]).replace(text(a[1]), text(a[2]))}; }},
        {"split/2",
         [](const A &a) {
             List pieces;
             for (const QString &piece : text(a[0]).split(text(text(a[1]).isEmpty() ? E() : a[1])))
                 pieces.items << Text{piece};
             return pieces;
         }},
        {"startsWith/2", [](const A &a) { return Boolean{text(a[0]).startsWith(text(a[1]))}; }},
        {"str/1", [](const A &a) { return Text{yaqlTextOf(a[0])}; }},
        {"toLower/1", [](const A &a) { return Text{text(a[0]).toLower()}; }},
        {"toUpper/1", [](const A &a) { return Text{text(a[0]).toUpper()}; }},
        {"trim/1", [](const A &a) { return Text{text(a[0]).trimmed()}; }},
    };
    if (const auto found = table.constFind(name + '/' + QString::number(arguments.size()));
        found != table.cend())
        return (*found)(arguments);
    if (name == "{}") {
        Map map;
        for (qsizetype i = 0; i < arguments.size(); i += 2)
            map.set(text(arguments[i]), arguments[i + 1]);
        return map;
    }
    if (name == "range" && (arguments.size() == 1 || arguments.size() == 2)) {
        constexpr qint64 most = 200; // Heat's own limit on a collection.
        List numbers;
        for (qint64 i = arguments.size() == 2 ? wholeNumberOf(arguments[0]) : 0;
             i < wholeNumberOf(arguments.last()); ++i)
            numbers.items << Number{
                double(wholeNumberOf(numbers.items.size() < most ? Number{double(i)} : E()))};
        return numbers;
    }
    const bool folds = arguments.size() == 1 && (name == "sum" || name == "max" || name == "min");
    const A terms = folds ? exactly<List>(arguments[0]).items : arguments;
    if (terms.isEmpty() || (!folds && terms.size() != 2))
        failEvaluation({});
    return std::accumulate(
        terms.begin() + 1, terms.end(), terms.first(), [&](const E &a, const E &b) {
            return resultOfYaqlOperator(name == "sum" && folds ? "+" : name, a, b);
        });
}

Expression valueInYaql(const Expression &node, const Expression &item, qsizetype &stepsLeft)
{
    const auto valueOf
        = [&](const Expression &child) { return valueInYaql(child, item, stepsLeft); };
    if (--stepsLeft < 0)
        failEvaluation({});
    if (node == recognition::yaqlItem)
        return item;
    if (const auto *step = node.as<Attribute>()) {
        const Expression object = valueOf(step->object);
        const auto attributeOf = [&](const Expression &map) {
            return yaqlItemOf(exactly<Map>(map), Text{step->name});
        };
        return object.as<List>() ? object.withChildren(attributeOf) : attributeOf(object);
    }
    if (const auto *index = node.as<Index>())
        return yaqlItemOf(valueOf(index->collection), valueOf(index->key));
    const auto *call = node.as<Call>();
    if (!call)
        return node.withChildren(valueOf);
    const QString &name = call->function;
    if (call->arguments.size() == 2 && (name == "and" || name == "or")) {
        const Expression first = valueOf(call->arguments[0]);
        return python::isTrue(first) == (name == "or") ? first : valueOf(call->arguments[1]);
    }
    if (call->arguments.size() != 2 || (name != "select" && name != "where"))
        return resultOfYaqlFunction(name, node.withChildren(valueOf).children());
    const Expression list = valueOf(call->arguments[0]);
    List results;
    for (const Expression &each : exactly<List>(list).items) {
        const Expression result = valueInYaql(call->arguments[1], each, stepsLeft);
        if (name == "select" || python::isTrue(result))
            results.items << (name == "select" ? result : each);
    }
    return results;
}

} // namespace

std::optional<Expression> evaluateYaql(const QString &text, const Expression &data)
{
    const std::optional<Expression> tree = recognition::parseYaql(text);
    qsizetype stepsLeft = tree ? 100'000 : 0;
    const Result<Expression> result = attempt(
        [&] { return valueInYaql(tree.value_or(Expression()), Map{{{"data", data}}}, stepsLeft); });
    return result ? std::optional(*result) : std::nullopt;
}

} // namespace hearth::conversion
