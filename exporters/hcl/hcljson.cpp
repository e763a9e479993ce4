#include "core/expression/printer.h"
#include "exporters/hcl/hclblock.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace hearth {
namespace {

using namespace expr;

/// How OpenTofu reads a string in that place.
enum class Strings { AreTemplates, AreLiteral };

/// OpenTofu drops a byte order mark at the start of a template, and takes all that follows a lone
/// carriage return for plain text. Both are safe as escapes in a hole.
Expression withTrapsInHoles(const Expression &value)
{
    static const QRegularExpression piece("([\\r\\x{feff}])|[^\\r\\x{feff}]+");
    if (!value.as<Text>() && !value.as<Template>())
        return value;
    Template result;
    for (const Expression &part : value.parts()) {
        if (!part.as<Text>()) {
            result.parts.append(part);
            continue;
        }
        for (const QRegularExpressionMatch &match : piece.globalMatch(part.as<Text>()->value)) {
            const Expression run = Text{match.captured()};
            result.parts.append(match.hasCaptured(1) ? Name{printExpression(run)} : run);
        }
    }
    return result;
}

QJsonValue jsonOf(const Expression &value, Strings strings)
{
    const auto text = [strings](const Expression &node) {
        return strings == Strings::AreLiteral && node.as<Text>()
            ? node.as<Text>()->value
            : printHeredocBody(withTrapsInHoles(node));
    };
    return value.visit(
        [](const Null &) { return QJsonValue(); },
        [](const Boolean &node) { return QJsonValue(node.value); },
        [](const Number &node) { return QJsonValue(node.value); },
        [&](const List &list) {
            QJsonArray items;
            for (const Expression &item : list.items)
                items.append(jsonOf(item, strings));
            return QJsonValue(items);
        },
        [&](const Map &map) {
            QJsonObject entries;
            for (const auto &[key, item] : map.entries)
                entries.insert(text(Text{key}), jsonOf(item, strings));
            return QJsonValue(entries);
        },
        // Where no expression is allowed, a name is a type or an address, and stands bare.
        [&](const Name &name) {
            return QJsonValue(strings == Strings::AreLiteral ? name.name : text(value));
        },
        [&](const auto &) { return QJsonValue(text(value)); });
}

QJsonValue withBlock(const QJsonValue &into, const QStringList &path, const QJsonObject &body)
{
    if (path.isEmpty()) {
        QJsonArray blocks = into.isObject() ? QJsonArray{into} : into.toArray();
        blocks.append(body);
        return blocks.size() == 1 ? QJsonValue(body) : blocks;
    }
    QJsonObject object = into.toObject();
    object.insert(path.first(), withBlock(object.value(path.first()), path.mid(1), body));
    return object;
}

QJsonObject withBlocks(QJsonObject into, const std::vector<HclBlock> &blocks, Strings strings)
{
    for (const HclBlock &block : blocks) {
        const Strings inside = block.type == "terraform" ? Strings::AreLiteral : strings;
        QJsonObject body;
        if (!block.comment.isEmpty())
            body.insert("//", block.comment);
        for (const auto &[name, value] : block.leading.entries + block.attributes.entries) {
            static const QStringList keywords
                = {"provider", "providers",  "ignore_changes", "replace_triggered_by",
                   "when",     "on_failure", "iterator",       "from",
                   "to"};
            const bool keyword = keywords.contains(name)
                && value.any([](const Expression &node) { return node.as<Name>() != nullptr; })
                && block.type != "content" && block.type != "locals"
                && (block.type != "module" || name == "providers");
            const bool literal = keyword || block.type == "variable"
                || (block.type == "output" && name == "description");
            body.insert(name, jsonOf(value, literal ? Strings::AreLiteral : inside));
        }
        if (!block.dependsOn.isEmpty())
            body.insert("depends_on", jsonOf(List{block.dependsOn}, Strings::AreLiteral));
        into = withBlock(into, QStringList{block.type} + block.labels,
                         withBlocks(body, block.blocks, inside))
                   .toObject();
    }
    return into;
}

} // namespace

MappedText writeHclJson(const std::vector<HclBlock> &blocks)
{
    return MappedText(QJsonDocument(withBlocks({}, blocks, Strings::AreTemplates)).toJson());
}

} // namespace hearth
