#include "core/expression/expression.h"

#include <QLocale>

namespace hearth {

using namespace form;

bool Expression::isConstant() const
{
    if (as<List>() || as<Map>())
        return std::ranges::all_of(children(), &Expression::isConstant);
    return isNull() || as<Text>() || as<Number>() || as<Boolean>();
}

ElementId Expression::target() const
{
    const auto *reference = as<Reference>();
    return reference ? reference->target : ElementId();
}

ElementId Expression::subject() const
{
    const auto *attribute = as<Attribute>();
    return (attribute ? attribute->object : *this).target();
}

QList<Expression> Expression::items() const
{
    if (const auto *list = as<List>())
        return list->items;
    return isNull() ? QList<Expression>() : QList{*this};
}

QList<ElementId> Expression::references() const
{
    if (const ElementId id = target())
        return {id};
    QList<ElementId> result;
    for (const Expression &child : children())
        result += child.references();
    return result;
}

QList<Expression> Expression::children() const
{
    using Children = QList<Expression>;
    return visit(
        [](const List &list) { return list.items; },
        [](const Map &map) {
            Children values;
            for (const auto &entry : map.entries)
                values.append(entry.second);
            return values;
        },
        [](const Members &node) { return Children{node.value, node.key}; },
        [](const Attribute &node) { return Children{node.object}; },
        [](const Index &node) { return Children{node.collection, node.key}; },
        [](const Template &node) { return node.parts; },
        [](const Conditional &node) { return Children{node.condition, node.then, node.otherwise}; },
        [](const Call &node) { return node.arguments; },
        [](const For &node) { return Children{node.collection, node.body, node.filter}; },
        [](const auto &) { return Children(); });
}

Expression Expression::withChildren(const Transform &transform) const
{
    const QList<Expression> before = children();
    QList<Expression> after;
    for (const Expression &child : before)
        after.append(transform(child));
    if (std::ranges::equal(before, after, {}, &Expression::m_node, &Expression::m_node))
        return *this;

    return visit(
        [&](const List &) -> Expression { return List{after}; },
        [&](Map map) -> Expression {
            for (qsizetype i = 0; i < after.size(); ++i)
                map.entries[i].second = after[i];
            return map;
        },
        [&](const Attribute &node) -> Expression { return Attribute{after[0], node.name}; },
        [&](const Members &) -> Expression { return Members{after[0], after[1]}; },
        [&](const Index &) -> Expression { return Index{after[0], after[1]}; },
        [&](const Template &) { return concatenate(after); },
        [&](const Conditional &) -> Expression {
            return Conditional{after[0], after[1], after[2]};
        },
        [&](const Call &node) -> Expression { return Call{node.function, after}; },
        [&](const For &node) -> Expression {
            return For{node.key, node.value, after[0], after[1], after[2]};
        },
        [this](const auto &) { return *this; });
}

Expression Expression::rewritten(const Transform &transform) const
{
    return transform(
        withChildren([&](const Expression &child) { return child.rewritten(transform); }));
}

bool Expression::operator==(const Expression &other) const
{
    return m_node == other.m_node || (m_node && other.m_node && m_node->form == other.m_node->form);
}

const Expression *Map::find(const QString &key) const
{
    const auto found = std::ranges::find(entries, key, &std::pair<QString, Expression>::first);
    return found == entries.end() ? nullptr : &found->second;
}

void Map::set(const QString &key, const Expression &value)
{
    const auto found = std::ranges::find(entries, key, &std::pair<QString, Expression>::first);
    if (found == entries.end())
        entries.append({key, value});
    else
        found->second = value;
}

Expression concatenate(const QList<Expression> &parts)
{
    QList<Expression> merged;
    for (const Expression &whole : parts) {
        for (const Expression &part : whole.as<Template>() ? whole.children() : QList{whole}) {
            const auto *text = part.as<Text>();
            const auto *previous = merged.isEmpty() ? nullptr : merged.last().as<Text>();
            if (text && previous)
                merged.last() = Text{previous->value + text->value};
            else if (!text || !text->value.isEmpty())
                merged.append(part);
        }
    }
    if (merged.size() > 1)
        return Template{merged};
    if (merged.isEmpty())
        return Text{};
    // A lone hole would be read back as its value, not as text.
    return merged.first().as<Text>() ? merged.first() : Call{"tostring", merged};
}

QString numberToString(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

} // namespace hearth
