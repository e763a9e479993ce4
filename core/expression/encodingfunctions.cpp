#include "core/expression/functiontables.h"

#include "core/expression/printer.h"
#include "core/expression/yamlform.h"
#include "core/text/escape.h"
#include "core/text/tr.h"
#include "core/text/yamlreader.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace hearth::functions {
namespace {

using namespace form;

template<QCryptographicHash::Algorithm algorithm>
Expression digest(const Arguments &a)
{
    return Text{QCryptographicHash::hash(toText(a[0]).toUtf8(), algorithm).toHex()};
}

/// A value that is not known yet is taken for text that needs no escape, such as an address.
Expression quotedScalar(const Expression &value, QString (*escape)(const QString &))
{
    if (value.isConstant() && !value.as<Text>())
        return Text{printExpression(value)};
    QList<Expression> parts = value.parts();
    for (Expression &part : parts)
        part = part.as<Text>() ? Text{escape(toText(part))} : part;
    return concatenate(QList<Expression>{Text{"\""}} + parts << Text{"\""});
}

QString jsonEscaped(const QString &text)
{
    const QString array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return array.mid(2)
        .chopped(2)
        .replace('<', "\\u003c")
        .replace('>', "\\u003e")
        .replace('&', "\\u0026");
}

Expression jsonText(const Expression &value)
{
    if (!value.as<List>() && !value.as<Map>())
        return quotedScalar(value, jsonEscaped);
    QList<Expression> parts;
    const auto comma = [&] { return Text{parts.isEmpty() ? "" : ","}; };
    for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>())
        parts += {comma(), jsonText(item)};
    for (const auto &[key, item] : sortedByKey({value.entries()}).entries)
        parts += {comma(), jsonText(Text{key}), Text{":"}, jsonText(item)};
    parts.prepend(Text{value.as<List>() ? "[" : "{"});
    return concatenate(parts << Text{value.as<List>() ? "]" : "}"});
}

/// The first line's indentation is the caller's to write.
void addYaml(QList<Expression> &out, const Expression &value, const QString &indent)
{
    if (value.children().isEmpty() || (!value.as<List>() && !value.as<Map>())) {
        out << quotedScalar(value, backslashEscaped) << Text{"\n"};
        return;
    }
    QString margin;
    for (const Expression &item : value.as<List>() ? value.items() : QList<Expression>()) {
        out << Text{std::exchange(margin, indent) + "- "};
        addYaml(out, item, indent + "  ");
    }
    for (const auto &[key, item] : sortedByKey({value.entries()}).entries) {
        const QString inner = item.as<Map>() ? indent + "  " : indent;
        const bool block = (item.as<List>() || item.as<Map>()) && !item.children().isEmpty();
        out << Text{std::exchange(margin, indent) + '"' + backslashEscaped(key)
                    + "\":" + (block ? '\n' + inner : " ")};
        addYaml(out, item, inner);
    }
}

Expression yamlText(const Arguments &a)
{
    QList<Expression> parts;
    addYaml(parts, a[0], {});
    return concatenate(parts);
}

/// JSON is YAML too.
Expression decoded(const Arguments &a)
{
    const Result<YamlNode> tree = readYaml(toText(a[0]));
    if (!tree)
        failEvaluation(tree.error().summary);
    return constantOf(*tree);
}

} // namespace

QList<Function> onEncodings()
{
    using enum ValueType;
    using enum Function::Needs;
    using A = const Arguments &;
    using E = Expression;
    using T = form::Text;
    // clang-format off
    return {
        {"base64decode", 1, 1, {Text}, Text, [](A a) -> E { return T{QByteArray::fromBase64(toText(a[0]).toUtf8())}; }},
        {"base64encode", 1, 1, {Text}, Text, [](A a) -> E { return T{toText(a[0]).toUtf8().toBase64()}; }},
        {"jsondecode", 1, 1, {Text}, Unknown, decoded},
        {"jsonencode", 1, 1, {Unknown}, Text, [](A a) { return jsonText(a[0]); }, {}, Objects},
        {"md5", 1, 1, {Text}, Text, digest<QCryptographicHash::Md5>},
        {"sha1", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha1>},
        {"sha256", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha256>},
        {"sha512", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha512>},
        {"urlencode", 1, 1, {Text}, Text, [](A a) -> E { return T{QUrl::toPercentEncoding(toText(a[0])).replace("%20", "+")}; }},
        {"yamldecode", 1, 1, {Text}, Unknown, decoded},
        {"yamlencode", 1, 1, {Unknown}, Text, yamlText, {}, Objects},
    };
    // clang-format on
}

} // namespace hearth::functions
