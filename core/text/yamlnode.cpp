#include "core/text/yamlnode.h"

#include <QRegularExpression>

namespace hearth {
namespace {

bool matches(const QRegularExpression &pattern, const QString &text)
{
    return pattern.match(text).hasMatch();
}

QRegularExpression whole(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

std::optional<double> toNumber(const QString &text)
{
    static const auto integer
        = whole("[-+]?(0b[01_]+|0x[0-9a-fA-F_]+|0[0-7_]*|[1-9][0-9_]*(:[0-5]?[0-9])*)");
    static const auto real = whole(R"(([-+]?[0-9][0-9_]*\.[0-9_]*|\.[0-9][0-9_]*)([eE][-+][0-9]+)?)"
                                   R"(|[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+\.[0-9_]*)");
    if (!matches(integer, text) && !matches(real, text))
        return {};

    const QString digits = QString(text).remove('_').mid(text[0] == '-' || text[0] == '+' ? 1 : 0);
    double value = 0;
    if (digits.startsWith('0') && matches(integer, text)) {
        value = double(digits.toULongLong(nullptr, 0));
    } else {
        for (const QString &place : digits.split(':'))
            value = value * 60 + place.toDouble();
    }
    if (!qIsFinite(value))
        return {};
    return text[0] == '-' ? -value : value;
}

} // namespace

YamlNode YamlNode::list(std::vector<YamlNode> items)
{
    return {.type = Type::List, .children = std::move(items)};
}

bool YamlNode::isNull() const
{
    static const QStringList spellings = {"", "~", "null", "Null", "NULL"};
    return isScalar() && plain && spellings.contains(text);
}

YamlNode::Scalar YamlNode::resolved() const
{
    static const QStringList yes = {"yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"};
    static const QStringList no
        = {"no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"};

    if (!plain || !isScalar())
        return text;
    if (isNull())
        return {};
    if (yes.contains(text) || no.contains(text))
        return yes.contains(text);
    if (const auto number = text.front().isLetter() ? std::nullopt : toNumber(text))
        return *number;
    return text;
}

bool YamlNode::saysTheSameAs(const YamlNode &other) const
{
    if (type != other.type || children.size() != other.children.size())
        return false;
    if (isScalar())
        return (text == other.text && plain == other.plain) || resolved() == other.resolved();
    for (size_t i = 0; i < children.size(); ++i) {
        const bool inPlace = isList() || children[i].key == other.children[i].key;
        const YamlNode *twin = inPlace ? &other.children[i] : other.find(children[i].key);
        if (!twin || !children[i].saysTheSameAs(*twin))
            return false;
    }
    return true;
}

QString YamlNode::meaning() const
{
    const auto withLength
        = [](const QString &part) { return QString::number(part.size()) + '"' + part; };
    if (isScalar()) {
        const Scalar value = resolved();
        if (const auto *number = std::get_if<double>(&value))
            return QString::number(*number, 'g', 17);
        if (const auto *boolean = std::get_if<bool>(&value))
            return *boolean ? "true" : "false";
        return isNull() ? "null" : withLength(text);
    }
    QStringList parts;
    for (const YamlNode &child : children)
        parts << (isMap() ? withLength(child.key) : QString()) + child.meaning();
    if (isMap())
        parts.sort();
    return (isMap() ? '{' : '[') + parts.join(',') + ']';
}

const YamlNode *YamlNode::find(QAnyStringView childKey) const
{
    const auto found = std::ranges::find_if(
        children, [&](const YamlNode &child) { return QAnyStringView(child.key) == childKey; });
    return isMap() && found != children.end() ? &*found : nullptr;
}

const YamlNode &YamlNode::operator[](QAnyStringView childKey) const
{
    static const YamlNode null;
    const YamlNode *child = find(childKey);
    return child ? *child : null;
}

void YamlNode::addText(const QString &childKey, const QString &value)
{
    if (!value.isEmpty())
        add(childKey, string(value));
}

void YamlNode::addUnlessEmpty(const QString &childKey, YamlNode child, bool afterGap)
{
    if (!child.children.empty())
        add(childKey, std::move(child)).spaced = afterGap;
}

YamlNode &YamlNode::add(const QString &childKey, YamlNode child)
{
    child.key = childKey;
    return children.emplace_back(std::move(child));
}

} // namespace hearth
