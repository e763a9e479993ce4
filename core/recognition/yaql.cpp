#include "core/recognition/yaql.h"

#include "core/expression/pythonvalues.h"
#include "core/expression/valuetype.h"
#include "core/text/result.h"

#include <QRegularExpression>

namespace hearth::recognition {

using namespace expr;

namespace {

class YaqlParser
{
public:
    explicit YaqlParser(const QString &text)
    {
        static const QRegularExpression token(
            R"('[^'\\]*'|"[^"\\]*"|\d+(?:\.\d+)?|\$?\w+|=>|[<>!]=|\S)");
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens << match.captured();
    }

    Expression run()
    {
        const Expression tree = binary(0);
        expect({});
        return tree;
    }

private:
    bool take(const QString &token)
    {
        const bool isNext = m_tokens.value(m_position) == token;
        m_position += isNext ? 1 : 0;
        return isNext;
    }

    void expect(const QString &token)
    {
        if (!take(token))
            failEvaluation({});
    }

    Expression binary(qsizetype level)
    {
        constexpr qsizetype mostTokens = 500;
        static const QList<QStringList> levels
            = {{"or"},     {"and"},          {}, {"=", "!=", "<", "<=", ">", ">=", "in"},
               {"+", "-"}, {"*", "/", "mod"}};
        if (m_tokens.size() > mostTokens)
            failEvaluation({});
        if (level == levels.size())
            return take("-") ? Call{"-", {Number{0}, binary(level)}} : steps(primary());
        if (levels[level].isEmpty() && take("not"))
            return Call{"not", {binary(level)}};
        Expression left = binary(level + 1);
        while (levels[level].contains(m_tokens.value(m_position))) {
            const QString symbol = m_tokens[m_position++];
            left = Call{symbol, {left, binary(level + 1)}};
        }
        return left;
    }

    QList<Expression> itemsUpTo(const QString &end)
    {
        QList<Expression> items;
        while (!take(end)) {
            if (!items.isEmpty())
                expect(",");
            items << binary(0);
            if (end == "}") {
                expect("=>");
                items << binary(0);
            }
        }
        return items;
    }

    QString word()
    {
        const QString token = m_tokens.value(m_position++);
        if (token.isEmpty() || !(token.front().isLetter() || token.front() == '_'))
            failEvaluation({});
        return token;
    }

    Expression primary()
    {
        const QString token = m_tokens.value(m_position);
        if (take("$"))
            return yaqlItem;
        if (take("["))
            return List{itemsUpTo("]")};
        if (take("{"))
            return Call{"{}", itemsUpTo("}")};
        if (take("(")) {
            const Expression inside = binary(0);
            expect(")");
            return inside;
        }
        if (token.size() > 1 && (token.front() == '\'' || token.front() == '"') && take(token))
            return Text{token.mid(1).chopped(1)};
        if (const auto number = python::numberOf(token);
            number && token.front().isDigit() && take(token))
            return *number;
        const QString name = word();
        if (take("("))
            return Call{name, itemsUpTo(")")};
        return name == "null"                   ? Expression()
            : name == "true" || name == "false" ? Expression(Boolean{name == "true"})
                                                : Text{name};
    }

    Expression steps(Expression object)
    {
        while (true) {
            if (take("[")) {
                object = Index{object, binary(0)};
                expect("]");
            } else if (take(".")) {
                const QString name = word();
                object = take("(") ? Expression(Call{name, QList{object} + itemsUpTo(")")})
                                   : Attribute{object, name};
            } else {
                return object;
            }
        }
    }

    QStringList m_tokens;
    qsizetype m_position = 0;
};

bool isNumeric(const Expression &node)
{
    return node.as<Number>() || node.call("len") || node.call("int") || node.call("-");
}

bool isLogical(const Expression &node)
{
    static const QStringList names
        = {"=",  "!=",  "<",        "<=",          ">",          ">=",
           "in", "not", "contains", "containsKey", "startsWith", "endsWith"};
    const auto *call = node.as<Call>();
    return call
        && (names.contains(call->function)
            || ((call->function == "and" || call->function == "or")
                && std::ranges::all_of(call->arguments, isLogical)));
}

Expression translatedYaql(const Expression &node, const Expression &item, int depth);

Expression translatedYaqlLoop(const Call &call, const Expression &item, int depth)
{
    const QString variable = "each" + QString::number(depth + 1);
    const Expression inner = translatedYaql(call.arguments[1], Name{variable}, depth + 1);
    const Expression list = translatedYaql(call.arguments[0], item, depth);
    if (call.function == "where" && !isLogical(call.arguments[1]))
        failEvaluation({});
    return call.function == "where" ? For{{}, variable, list, Name{variable}, inner}
                                    : For{{}, variable, list, inner, {}};
}

/// Throws for anything that HCL has no equivalent of.
Expression translatedYaql(const Expression &node, const Expression &item, int depth)
{
    static const QHash<QString, QString> alike = {{"=/2", "=="},
                                                  {"!=/2", "!="},
                                                  {"</2", "<"},
                                                  {"<=/2", "<="},
                                                  {">/2", ">"},
                                                  {">=/2", ">="},
                                                  {"-/2", "-"},
                                                  {"contains/2", "contains"},
                                                  {"distinct/1", "distinct"},
                                                  {"endsWith/2", "endswith"},
                                                  {"flatten/1", "flatten"},
                                                  {"get/3", "lookup"},
                                                  {"len/1", "length"},
                                                  {"max/2", "max"},
                                                  {"min/2", "min"},
                                                  {"range/1", "range"},
                                                  {"range/2", "range"},
                                                  {"startsWith/2", "startswith"},
                                                  {"toLower/1", "lower"},
                                                  {"toUpper/1", "upper"},
                                                  {"trim/1", "trimspace"}};
    const auto *call = node.as<Call>();
    if (node == yaqlItem)
        return item;
    if (call && call->arguments.size() == 2
        && (call->function == "select" || call->function == "where"))
        return translatedYaqlLoop(*call, item, depth);
    const Expression inner = node.withChildren(
        [&](const Expression &child) { return translatedYaql(child, item, depth); });
    if (const auto *step = inner.as<Attribute>();
        step && step->object.as<Map>() && step->object.as<Map>()->find(step->name))
        return step->object.field(step->name);
    if (!call)
        return inner;
    const QList<Expression> a = inner.children();
    const QString form = call->function + '/' + QString::number(a.size());
    if (alike.contains(form))
        return Call{alike[form], a};
    if ((form == "+/2" || form == "*/2") && std::ranges::any_of(call->arguments, isNumeric))
        return inner;
    if ((form == "and/2" || form == "or/2" || form == "not/1")
        && std::ranges::all_of(call->arguments, isLogical))
        return Call{form == "and/2" ? "&&" : form == "or/2" ? "||" : "!", a};
    if (form == "containsKey/2")
        return Call{"contains", {Call{"keys", {a[0]}}, a[1]}};
    if (form == "first/1" || form == "last/1")
        return Index{form == "last/1" ? Call{"reverse", a} : a[0], Number{0}};
    if ((form == "join/2" || form == "split/2") && a[1].as<Text>())
        return Call{call->function, {a[1], a[0]}};
    if (call->function != "{}")
        failEvaluation({});
    List keys;
    List values;
    for (const Expression &each : a)
        (keys.items.size() == values.items.size() ? keys : values).items << each;
    return mapOf(keys, values);
}

} // namespace

std::optional<Expression> parseYaql(const QString &text)
{
    const Result<Expression> tree = attempt([&] { return YaqlParser(text).run(); });
    return tree ? std::optional(*tree) : std::nullopt;
}

Expression meaningOfYaql(const QString &text, const Expression &data)
{
    const Result<Expression> meaning
        = attempt([&] { return translatedYaql(YaqlParser(text).run(), Map{{{"data", data}}}, 0); });
    return meaning ? *meaning : Expression();
}

} // namespace hearth::recognition
