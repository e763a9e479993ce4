#include "importers/hcl/hclbinder.h"

#include "core/expression/path.h"
#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/recognition/spelling.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace hearth::hcl {

using namespace expr;

namespace {

/// Keywords and addresses that are never evaluated.
Expression asCode(const Expression &value)
{
    if (const Call *pairs = value.call("zipmap"); pairs && pairs->arguments.size() == 2) {
        Map map;
        for (qsizetype i = 0; const Expression &key : pairs->arguments[0].items())
            map.set(key.as<Text>() ? toText(key) : printExpression(key),
                    asCode(pairs->arguments[1].items().value(i++)));
        return map;
    }
    if (value == List{{Text{"*"}}})
        return HclCode{"all"};
    return value.as<List>() || value.as<Map>() ? value.withChildren(asCode)
                                               : HclCode{printExpression(unquoted(value))};
}

bool holdsCode(const QString &block, const QString &argument)
{
    static const QHash<QString, QStringList> table = {{"resource", {"provider"}},
                                                      {"data", {"provider"}},
                                                      {"module", {"providers"}},
                                                      {"lifecycle", {"ignore_changes"}},
                                                      {"provisioner", {"when", "on_failure"}},
                                                      {"moved", {"from", "to"}},
                                                      {"removed", {"from"}},
                                                      {"import", {"to", "provider"}}};
    return table.value(block).contains(argument);
}

/// Before 0.12, a map could be written as a block.
bool isMapInDisguise(const Block &parent, const Block &block)
{
    static const QRegularExpression known(
        "\\A(openstack|template|null|random|terraform)_|-exec\\z");
    static const QStringList maps
        = {"metadata",    "vars",       "triggers",    "keepers", "value_specs",
           "extra_specs", "properties", "environment", "config",  "tags"};
    return maps.contains(block.type) && block.labels.isEmpty() && block.blocks.empty()
        && parent.labels.value(0).contains(known);
}

/// And a block as a map.
bool isBlockInDisguise(const Block &parent, const QString &name, const Expression &value)
{
    static const QStringList blocks
        = {"allowed_address_pairs", "block_device", "fixed_ip",       "network",
           "persistence",           "rule",         "scheduler_hints"};
    return parent.type == "resource" && parent.labels.value(0).startsWith("openstack_")
        && blocks.contains(name) && !value.items().isEmpty()
        && std::ranges::all_of(value.items(), &Expression::as<Map>);
}

/// Before 0.12, a list had to stand in brackets even if it was one already.
bool isListInDisguise(const Expression &value)
{
    const Expression only = value.items().value(0);
    const bool givesList = only.call("concat") || only.call("split") || only.call("compact")
        || (only.as<For>() && only.as<For>()->value == splatItem);
    return value.as<List>() && value.items().size() == 1 && givesList;
}

/// The functions that ended with 0.14.
Expression withoutOldCalls(const Expression &node)
{
    if (node.call("list"))
        return List{node.children()};
    if (!node.call("map") || node.children().size() % 2 != 0)
        return node;
    List keys;
    List values;
    for (const Expression &argument : node.children())
        (keys.items.size() == values.items.size() ? keys : values).items.append(argument);
    return mapOf(keys, values);
}

} // namespace

Expression withoutChomp(const Expression &node)
{
    static const QRegularExpression oneLineEnd(R"([^\r\n]\n\z)");
    QList<Expression> parts
        = node.call("chomp") ? node.children().value(0).parts() : QList<Expression>();
    const QString last
        = parts.isEmpty() ? QString() : literalOf<QString>(parts.takeLast()).value_or("");
    return last.contains(oneLineEnd) ? concatenate(parts << Text{last.chopped(1)}) : node;
}

Expression unquoted(const Expression &code)
{
    const Result<Expression> parsed = code.as<Text>() ? parseExpression(toText(code)) : code;
    return parsed ? *parsed : code;
}

Expression Binder::bound(const Expression &value, const QStringList &variables) const
{
    if (const auto *text = value.as<Text>())
        return normalized(text->value) == text->value ? value : Text{normalized(text->value)};
    if (Map map{value.entries()}; value.as<Map>()) {
        for (auto &[key, item] : map.entries)
            std::tie(key, item) = std::pair(normalized(key), bound(item, variables));
        return map;
    }
    if (const auto *found = value.as<For>()) {
        For loop = *found;
        loop.collection = bound(loop.collection, variables);
        for (Expression *part : {&loop.body, &loop.filter, &loop.entryKey})
            *part = bound(*part, variables + QStringList{loop.key, loop.value});
        return loop;
    }
    const Path path = Path::of(value);
    const auto *head = path.root.as<Name>();
    if (head && !variables.contains(head->name) && path.steps.size() <= 2) {
        QString address = head->name;
        for (const Expression &step : path.steps)
            address += '.' + literalOf<QString>(step).value_or("?");
        if (m_meanings.contains(address))
            return m_meanings[address];
        static const QStringList builtIn
            = {"self",          "path.cwd",           "path.module",         "path.root",
               "terraform.env", "terraform.applying", "terraform.workspace", "tofu.applying",
               "tofu.workspace"};
        if (builtIn.contains(address))
            return HclCode{address};
    }
    const Expression result
        = value.withChildren([&](const Expression &child) { return bound(child, variables); });
    return withoutChomp(m_modernises ? withoutOldCalls(result) : result);
}

Map Binder::bodyOf(const Block &block, const QStringList &variables) const
{
    Map body;
    for (const auto &[name, value, line, range, valueRange] : block.attributes) {
        if (m_modernises && isBlockInDisguise(block, name, value)) {
            body.set(NativeKey::block(name), bound(List{value.items()}, variables));
            continue;
        }
        const bool addresses = name == "depends_on" || name == "replace_triggered_by";
        const Expression plain = addresses ? value.withChildren(unquoted)
            : m_modernises && isListInDisguise(value) && block.type == "resource"
                && block.labels.value(0).startsWith("openstack_")
            ? value.items().first()
            : value;
        body.entries.append(
            {name, holdsCode(block.type, name) ? asCode(value) : bound(plain, variables)});
    }
    for (const Block &nested : block.blocks) {
        const bool dynamic
            = nested.type == "dynamic" && nested.labels.size() == 1 && !nested.blocks.empty();
        const QString key = NativeKey::block(dynamic ? nested.labels.first() : nested.type);
        if (m_modernises && isMapInDisguise(block, nested))
            body.set(nested.type, bodyOf(nested, variables));
        else
            body.set(
                key,
                List{Expression(body).field(key).items()
                     << (dynamic ? dynamicOf(nested, variables) : recordOf(nested, variables))});
    }
    return body;
}

QStringList Binder::inOldSyntax(const Block &block)
{
    QStringList names;
    for (const Assignment &each : block.attributes) {
        if (isBlockInDisguise(block, each.name, each.value))
            names << each.name;
    }
    for (const Block &nested : block.blocks) {
        if (isMapInDisguise(block, nested))
            names << nested.type;
    }
    return names;
}

Expression Binder::recordOf(const Block &block, const QStringList &variables) const
{
    Map record = bodyOf(block, variables);
    List labels;
    for (const QString &label : block.labels)
        labels.items.append(Text{label});
    if (!labels.items.isEmpty())
        record.entries.prepend({native::labels, labels});
    return record;
}

/// A dynamic block is a loop, whose variables stand for its iterator's key and value.
Expression Binder::dynamicOf(const Block &block, const QStringList &variables) const
{
    const Expression named = unquoted(block.value("iterator"));
    const QString iterator
        = named.as<Name>() ? named.as<Name>()->name : toValidName(block.labels.first());
    const QString key = iterator + "_key";
    Block content = block.blocks.front();
    content.type = block.labels.first();

    const Expression::Transform plain = [&](const Expression &node) -> Expression {
        if (node == Attribute{Name{iterator}, "key"} || node == Attribute{Name{iterator}, "value"})
            return Name{node.as<Attribute>()->name == "key" ? key : iterator};
        return node.withChildren(plain);
    };
    return For{key,
               iterator,
               bound(block.value("for_each"), variables),
               plain(bodyOf(content, variables + QStringList{iterator})),
               {}};
}

Expression Binder::dependencies(const Expression &list) const
{
    List resources;
    for (const Expression &item : list.items()) {
        const Expression value = bound(unquoted(item));
        const ElementId id = Path::of(value).root.target();
        if (const Expression entry = id ? Reference{id} : value; !resources.items.contains(entry))
            resources.items.append(entry);
    }
    return resources;
}

} // namespace hearth::hcl
