#include "core/expression/printer.h"

#include "core/expression/operators.h"
#include "core/text/escape.h"
#include "core/text/names.h"

namespace hearth {
namespace {

using namespace expr;

enum class Quoting { TextForm, Heredoc, Quoted };

QString escaped(QString text, Quoting quoting)
{
    text.replace("${", "$${");
    if (quoting != Quoting::TextForm)
        text.replace("%{", "%%{");
    return quoting == Quoting::Quoted ? backslashEscaped(text) : text;
}

QString hole(const QString &code)
{
    return "${" + code + '}';
}

QString templateBody(const Expression &expression, Quoting quoting)
{
    const auto parts = expression.parts();
    QString result;
    for (const Expression &part : parts) {
        if (const auto *text = part.as<Text>()) {
            result += escaped(text->value, quoting);
            continue;
        }
        // A dollar just before a hole would escape it, so it goes into a hole of its own.
        QString dollars;
        for (; result.endsWith('$'); result.chop(1))
            dollars += '$';
        if (!dollars.isEmpty())
            result += hole('"' + dollars + '"');
        // Among text, `${1}` is taken for a shell's argument.
        const bool guarded = quoting == Quoting::TextForm && parts.size() > 1 && part.as<Number>();
        result += hole(guarded ? '(' + printExpression(part) + ')' : printExpression(part));
    }
    return result;
}

bool isOperator(const Call &call)
{
    return !call.function[0].isLetter() && call.function[0] != '_';
}

/// Whether the body of a splat only steps into its item, as HCL's syntax for it must.
bool stepsIntoItem(const Expression &body, bool last = true)
{
    const auto *loop = body.as<For>();
    if (body.as<Attribute>() || body.as<Index>() || (last && loop && loop->value == splatItem))
        return stepsIntoItem(body.children().first(), false)
            && (!loop || stepsIntoItem(loop->body));
    return body == Name{splatItem};
}

int precedenceOf(const Expression &expression)
{
    constexpr int atom = unaryPrecedence + 1;
    if (const auto *number = expression.as<Number>())
        return number->value < 0 ? unaryPrecedence : atom;
    if (const auto *loop = expression.as<For>(); loop && loop->value == splatItem)
        return unaryPrecedence;
    const auto *call = expression.as<Call>();
    if (!call || !isOperator(*call))
        return expression.as<Conditional>() ? 0 : atom;
    if (call->arguments.size() == 1)
        return unaryPrecedence;
    return std::ranges::find(binaryOperators, call->function, &BinaryOperator::symbol)->precedence;
}

/// In parentheses, unless it binds tighter than `precedence`.
QString operand(const Expression &expression, int precedence)
{
    const QString code = printExpression(expression);
    return precedenceOf(expression) > precedence ? code : '(' + code + ')';
}

QString commaSeparated(const QList<Expression> &items)
{
    QStringList codes;
    for (const Expression &item : items)
        codes << printExpression(item);
    return codes.join(", ");
}

QString printCall(const Call &call)
{
    const QList<Expression> &arguments = call.arguments;
    if (!isOperator(call))
        return call.function + '(' + commaSeparated(arguments) + ')';
    if (call.function == spreadOperator)
        return operand(arguments[0], unaryPrecedence) + spreadOperator;
    const int precedence = precedenceOf(call);
    if (arguments.size() == 1)
        return call.function + operand(arguments[0], precedence - (call.function == "!"));
    return operand(arguments[0], precedence - 1) + ' ' + call.function + ' '
        + operand(arguments[1], precedence);
}

QString printMap(const Map &map)
{
    QStringList entries;
    for (const auto &[key, value] : map.entries)
        entries << printKey(key) + " = " + printExpression(value);
    return entries.isEmpty() ? "{}" : "{ " + entries.join(", ") + " }";
}

QString printMembers(const Members &node)
{
    const auto *attribute = node.value.as<Attribute>();
    if (node.key.isNull())
        return printExpression(node.value);
    return printExpression(attribute
                               ? Attribute{Index{attribute->object, node.key}, attribute->name}
                               : Expression(Index{node.value, node.key}));
}

QString printFor(For node)
{
    if (node.value == splatItem) {
        if (stepsIntoItem(node.body))
            return operand(node.collection, unaryPrecedence) + "[*]"
                + printExpression(substituted(node.body, splatItem, Name{}));
        node.value = "splat_item";
        node.body = substituted(node.body, splatItem, Name{node.value});
    }
    const bool map = !node.entryKey.isNull();
    const QString code
        = QString("for %1 in %2 : %3%4%5")
              .arg(node.key.isEmpty() ? node.value : node.key + ", " + node.value,
                   operand(node.collection, 0), map ? printExpression(node.entryKey) + " => " : "",
                   node.grouped ? operand(node.body, unaryPrecedence) + "..."
                                : printExpression(node.body),
                   node.filter.isNull() ? "" : " if " + printExpression(node.filter));
    return map ? "{ " + code + " }" : '[' + code + ']';
}

} // namespace

QString printTextForm(const Expression &expression)
{
    return templateBody(expression, Quoting::TextForm);
}

QString printHeredocBody(const Expression &expression)
{
    return templateBody(expression, Quoting::Heredoc);
}

QString printKey(const QString &key)
{
    static const QStringList keywords = {"for", "null", "true", "false"};
    return isValidName(key) && !keywords.contains(key) ? key : printExpression(Text{key});
}

QString printExpression(const Expression &expression)
{
    const auto quoted = [&] { return '"' + templateBody(expression, Quoting::Quoted) + '"'; };
    return expression.visit(
        [](const Null &) { return QString("null"); },
        [](const Boolean &node) { return QString(node.value ? "true" : "false"); },
        [](const Number &node) { return node.toString(); }, [&](const Text &) { return quoted(); },
        [&](const Template &) { return quoted(); },
        [](const List &node) { return '[' + commaSeparated(node.items) + ']'; },
        [](const Map &node) { return printMap(node); }, [](const Name &node) { return node.name; },
        [](const Reference &node) { return "id." + node.target.toString(); },
        [](const DeploymentName &) { return QString("deployment.name"); },
        [](const Member &node) {
            return "repeat." + QStringList{"index", "key", "value"}[int(node.part)];
        },
        [](const Members &node) { return printMembers(node); },
        [](const Attribute &node) {
            return operand(node.object, unaryPrecedence) + '.' + node.name;
        },
        [](const Index &node) {
            return operand(node.collection, unaryPrecedence) + '[' + printExpression(node.key)
                + ']';
        },
        [](const Conditional &node) {
            return operand(node.condition, 0) + " ? " + operand(node.then, 0) + " : "
                + printExpression(node.otherwise);
        },
        [](const Call &node) { return printCall(node); },
        [](const For &node) { return printFor(node); });
}

} // namespace hearth
