#include "core/expression/functiontables.h"

#include "core/expression/printer.h"
#include "core/text/escape.h"
#include "core/text/tr.h"

#include "core/expression/hclyaml.h"
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>

namespace hearth::functions {
namespace {

using namespace expr;

template<QCryptographicHash::Algorithm algorithm, bool InBase64 = false>
Expression digest(const Arguments &a)
{
    const QByteArray bytes = QCryptographicHash::hash(toText(a[0]).toUtf8(), algorithm);
    return Text{InBase64 ? bytes.toBase64() : bytes.toHex()};
}

Expression fromBase64(const Arguments &a)
{
    const QByteArray code = toText(a[0]).remove('\r').remove('\n').toUtf8();
    const auto bytes
        = QByteArray::fromBase64Encoding(code, QByteArray::AbortOnBase64DecodingErrors);
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless
                               | QStringDecoder::Flag::ConvertInitialBom);
    const QString text = decoder(*bytes);
    if (!bytes || code.size() % 4 != 0 || decoder.hasError())
        failEvaluation(Tr::tr("The value is not Base64-encoded text"));
    return Text{text};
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
        .replace('&', "\\u0026")
        .replace(QChar::LineSeparator, "\\u2028")
        .replace(QChar::ParagraphSeparator, "\\u2029");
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
    if (a[0].isConstant())
        return Text{encodedAsYaml(a[0])};
    QList<Expression> parts;
    addYaml(parts, a[0], {});
    return concatenate(parts);
}

Expression fromJsonValue(const QJsonValue &value)
{
    List list;
    Map map;
    for (const QJsonValue item : value.toArray())
        list.items << fromJsonValue(item);
    for (const QJsonObject object = value.toObject(); const QString &key : object.keys())
        map.entries.append({key, fromJsonValue(object[key])});
    switch (value.type()) {
    case QJsonValue::Bool: return Boolean{value.toBool()};
    case QJsonValue::Double: return Number{value.toDouble()};
    case QJsonValue::String: return Text{value.toString()};
    case QJsonValue::Array: return list;
    case QJsonValue::Object: return map;
    default: return {};
    }
}

Expression fromJson(const Arguments &a)
{
    static const QRegularExpression quoted(R"("(?:[^"\\]++|\\.)*+")");
    static const QRegularExpression beyondDouble(R"([\d.]{16}|-0\b(?!\.\d*[1-9]))");
    const QJsonArray values = QJsonDocument::fromJson('[' + toText(a[0]).toUtf8() + ']').array();
    if (values.size() != 1)
        failEvaluation(Tr::tr("The text is not valid JSON"));
    if (toText(a[0]).remove(quoted).contains(beyondDouble))
        throw NotComputed();
    return fromJsonValue(values.first());
}

} // namespace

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

QList<Function> onEncodings()
{
    using enum ValueType;
    using enum Function::Needs;
    using A = const Arguments &;
    using E = Expression;
    using T = expr::Text;
    // clang-format off
    return {
        {"base64decode", 1, 1, {Text}, Text, fromBase64},
        {"base64encode", 1, 1, {Text}, Text, [](A a) -> E { return T{toText(a[0]).toUtf8().toBase64()}; }},
        {"base64sha256", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha256, true>},
        {"base64sha512", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha512, true>},
        {"jsondecode", 1, 1, {Text}, Unknown, fromJson},
        {"jsonencode", 1, 1, {Unknown}, Text, [](A a) { return jsonText(a[0]); }, {}, Objects},
        {"md5", 1, 1, {Text}, Text, digest<QCryptographicHash::Md5>},
        {"sha1", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha1>},
        {"sha256", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha256>},
        {"sha512", 1, 1, {Text}, Text, digest<QCryptographicHash::Sha512>},
        {"urlencode", 1, 1, {Text}, Text, [](A a) -> E { return T{QUrl::toPercentEncoding(toText(a[0])).replace("%20", "+")}; }},
        {"yamldecode", 1, 1, {Text}, Unknown, [](A a) { return decodedFromYaml(toText(a[0])); }},
        {"yamlencode", 1, 1, {Unknown}, Text, yamlText, {}, Objects},
    };
    // clang-format on
}

} // namespace hearth::functions
