#include "core/expression/pythonvalues.h"

#include "core/expression/exactnumber.h"
#include "core/expression/valuetype.h"
#include "core/text/yamlsyntax.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace hearth::python {
namespace {

using namespace expr;

QString textOfNumber(const Number &number)
{
    if (exact::isWhole(number) && !number.isFloat)
        return number.value == 0 ? "0" : number.toString();
    const double size = std::abs(number.value);
    if (size != 0 && (size < 1e-4 || size >= 1e16))
        return QString::number(number.value, 'e', QLocale::FloatingPointShortest);
    const QString text = numberToString(number.value);
    return text.contains('.') ? text : text + ".0";
}

QString asJsonString(const QString &text)
{
    static const QString named = "\"\\\b\f\n\r\t";
    QString result;
    for (const QChar c : text) {
        if (const qsizetype position = named.indexOf(c); position >= 0)
            result += QString('\\') + QStringView(u"\"\\bfnrt")[position];
        else if (c < u' ' || c > u'\x7f')
            result += "\\u" + QString::number(c.unicode(), 16).rightJustified(4, '0');
        else
            result += c;
    }
    return '"' + result + '"';
}

Expression fromJsonNode(const YamlNode &node)
{
    List list;
    Map map;
    for (const YamlNode &child : node.children) {
        list.items << fromJsonNode(child);
        map.set(child.key, list.items.last());
    }
    if (!node.isScalar())
        return node.isList() ? Expression(list) : map;
    if (!node.plain)
        return Text{node.text};
    if (const std::optional<Number> number = numberOf(node.text))
        return *number;
    return node.isNull() ? Expression() : Boolean{node.text == "true"};
}

/// libyaml takes no escapes of surrogates, and no tabs between values.
QString asYaml(QString json)
{
    static const QRegularExpression escape(R"(\\u(d[89ab]..)\\u(d[c-f]..)|\\.)",
                                           QRegularExpression::CaseInsensitiveOption);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(json.replace('\t', ' '))) {
        if (!match.hasCaptured(1))
            continue;
        result += json.mid(done, match.capturedStart() - done)
            + QChar(match.captured(1).toUShort(nullptr, 16))
            + QChar(match.captured(2).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return result + json.mid(done);
}

} // namespace

static QString reprOf(const Expression &value)
{
    if (!value.as<Text>())
        return textOf(value);
    QString text = toText(value)
                       .replace('\\', "\\\\")
                       .replace('\n', "\\n")
                       .replace('\r', "\\r")
                       .replace('\t', "\\t");
    return text.contains('\'') && !text.contains('"') ? '"' + text + '"'
                                                      : '\'' + text.replace('\'', "\\'") + '\'';
}

QString textOf(const Expression &value)
{
    if (const auto *boolean = value.as<Boolean>())
        return boolean->value ? "True" : "False";
    if (!value.as<List>() && !value.as<Map>())
        return value.isNull()    ? "None"
            : value.as<Number>() ? textOfNumber(*value.as<Number>())
                                 : toText(value);
    QStringList parts;
    for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>())
        parts << reprOf(item);
    for (const auto &[key, item] : value.entries())
        parts << reprOf(Text{key}) + ": " + reprOf(item);
    return QString(value.as<List>() ? "[%1]" : "{%1}").arg(parts.join(", "));
}

QString jsonOf(const Expression &value)
{
    if (!value.as<List>() && !value.as<Map>())
        return value.as<Text>() ? asJsonString(toText(value))
            : value.isNull()    ? "null"
                                : textOf(value).toLower();
    QStringList parts;
    for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>())
        parts << jsonOf(item);
    for (const auto &[key, item] : sortedByKey({value.entries()}).entries)
        parts << asJsonString(key) + ": " + jsonOf(item);
    return QString(value.as<List>() ? "[%1]" : "{%1}").arg(parts.join(", "));
}

std::optional<Expression> fromJson(const QString &text)
{
    Diagnostics repeatedKeys;
    const QString array = '[' + text + ']';
    if (QJsonDocument::fromJson(array.toUtf8()).array().size() != 1)
        return {};
    const Result<YamlSyntax> syntax = readYamlSyntax(asYaml(array), &repeatedKeys);
    return syntax ? std::optional(fromJsonNode(syntax->root.children.front())) : std::nullopt;
}

std::optional<Number> numberOf(const QString &text)
{
    static const QRegularExpression separator(R"((?<=\d)_(?=\d))");
    static const QRegularExpression fraction("[.eE]");
    std::optional<Number> number = exact::parsed(text.trimmed().remove(separator));
    if (number && text.contains(fraction))
        number = Number{.value = number->value, .isFloat = true};
    return number;
}

bool areEqual(const Expression &a, const Expression &b)
{
    const auto asNumber = [](const Expression &value) -> Expression {
        return value.as<Boolean>() ? Number{value.as<Boolean>()->value ? 1.0 : 0.0} : value;
    };
    if (a.as<List>() && b.as<List>())
        return std::ranges::equal(a.items(), b.items(), areEqual);
    if (!a.as<Map>() || !b.as<Map>())
        return asNumber(a) == asNumber(b);
    return std::ranges::equal(sortedByKey(toMap(a)).entries, sortedByKey(toMap(b)).entries,
                              [](const auto &left, const auto &right) {
                                  return left.first == right.first
                                      && areEqual(left.second, right.second);
                              });
}

bool isTrue(const Expression &value)
{
    return !value.isNull() && value != Text{} && value != List{} && value != Map{}
    && !areEqual(value, Number{0});
}

} // namespace hearth::python
