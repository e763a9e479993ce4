#include "core/text/yamlfields.h"

#include "core/text/names.h"
#include "core/text/tr.h"

#include <cmath>

namespace hearth::yaml {
namespace {

void expect(bool condition, const YamlNode &node, const QString &shape, const QString &remedy)
{
    if (condition || node.isNull())
        return;
    fail(node,
         node.key.isEmpty() ? Tr::tr("Expected %1 here").arg(shape)
                            : Tr::tr("“%1” must be %2").arg(node.key, shape),
         remedy);
}

} // namespace

void fail(const YamlNode &node, const QString &summary, const QString &remedy)
{
    throw Diagnostic{.code = "invalid-file",
                     .summary = summary,
                     .remedy = remedy,
                     .line = std::max(node.line, 1)};
}

QString text(const YamlNode &node)
{
    expect(node.isScalar(), node, Tr::tr("text"), Tr::tr("Put it in quotes."));
    return node.isNull() ? QString() : node.text;
}

QStringList texts(const YamlNode &node)
{
    QStringList result;
    for (const YamlNode &item : items(node))
        result << text(item);
    return result;
}

bool flag(const YamlNode &node)
{
    const YamlNode::Scalar value = node.resolved();
    expect(std::holds_alternative<bool>(value), node, Tr::tr("true or false"),
           Tr::tr("Write it without quotes."));
    return value == YamlNode::Scalar(true);
}

int integer(const YamlNode &node, int fallback)
{
    constexpr int largest = 10'000'000;
    const YamlNode::Scalar value = node.resolved();
    const auto *number = std::get_if<double>(&value);
    expect(number && *number == std::floor(*number) && std::abs(*number) <= largest, node,
           Tr::tr("a whole number"), Tr::tr("Write one up to %1, without quotes.").arg(largest));
    return number ? int(*number) : fallback;
}

const std::vector<YamlNode> &items(const YamlNode &node)
{
    expect(node.isList(), node, Tr::tr("a list"), Tr::tr("Start each item with “- ”."));
    return node.children;
}

const std::vector<YamlNode> &entries(const YamlNode &node)
{
    expect(node.isMap(), node, Tr::tr("a map"), Tr::tr("Write lines of the form “key: value”."));
    return node.children;
}

void allowKeys(const YamlNode &node, const QStringList &keys)
{
    for (const YamlNode &entry : entries(node)) {
        if (!keys.contains(entry.key))
            fail(entry, Tr::tr("“%1” is not a valid value here").arg(entry.key),
                 suggestion(entry.key, keys));
    }
}

void allowKeys(const YamlNode &node, std::initializer_list<const char *> keys)
{
    for (const YamlNode &entry : entries(node)) {
        if (std::ranges::none_of(keys,
                                 [&](const char *key) { return entry.key == QLatin1String(key); }))
            allowKeys(node, QStringList(keys.begin(), keys.end()));
    }
}

const YamlNode &required(const YamlNode &map, const QString &key)
{
    if (map[key].isNull())
        fail(map, Tr::tr("“%1” is missing").arg(key), Tr::tr("Add a line “%1: …”.").arg(key));
    return map[key];
}

int choice(const YamlNode &node, const QStringList &words)
{
    const qsizetype position = node.isNull() ? 0 : words.indexOf(text(node));
    if (position < 0) {
        fail(node,
             node.key.isEmpty() ? Tr::tr("“%1” is not a valid value here").arg(node.text)
                                : Tr::tr("“%1” is not a known %2").arg(node.text, node.key),
             suggestion(node.text, words));
    }
    return int(position);
}

} // namespace hearth::yaml
