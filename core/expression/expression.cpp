#include "core/expression/expression.h"

#include <QHash>
#include <QLocale>
#include <QVarLengthArray>

namespace hearth {

using namespace expr;

namespace {

template<typename... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template<typename... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

/// A visitor of forms that hands each child to the function.
template<typename Function>
auto childVisitor(Function &function)
{
    return Overloaded{
        [&](const List &list) { std::ranges::for_each(list.items, std::ref(function)); },
        [&](const Map &map) {
            for (const auto &entry : map.entries)
                function(entry.second);
        },
        [&](const Members &node) { function(node.value), function(node.key); },
        [&](const Attribute &node) { function(node.object); },
        [&](const Index &node) { function(node.collection), function(node.key); },
        [&](const Template &node) { std::ranges::for_each(node.parts, std::ref(function)); },
        [&](const Conditional &node) {
            function(node.condition), function(node.then), function(node.otherwise);
        },
        [&](const Call &node) { std::ranges::for_each(node.arguments, std::ref(function)); },
        [&](const For &node) {
            function(node.collection), function(node.body), function(node.filter),
                function(node.entryKey);
        },
        [](const auto &) {}};
}

template<typename Function>
void forEachChild(const Expression &expression, Function function)
{
    expression.visit(childVisitor(function));
}

} // namespace

void Expression::Node::summarize()
{
    // Shared nodes can make a tree of any size, so the sum stops short of overflowing.
    constexpr qsizetype heaviest = std::numeric_limits<int>::max();
    constexpr qsizetype charactersInANode = 16;
    isConstant = std::visit(
        []<typename Form>(const Form &) {
            return OneOf<Form, Null, Boolean, Number, Text, List, Map>;
        },
        form);
    if (const auto *text = std::get_if<Text>(&form))
        weight += text->value.size() / charactersInANode;
    auto add = [this](const Expression &child) {
        isConstant &= child.isConstant();
        weight = std::min(weight + child.weight(), qsizetype(heaviest));
    };
    std::visit(childVisitor(add), form);
}

QList<Expression> Expression::parts() const
{
    return as<Template>() ? as<Template>()->parts : QList{*this};
}

ElementId Expression::subjectOrItsRepeat() const
{
    const Expression object = as<Attribute>() ? as<Attribute>()->object : *this;
    return (object.as<Index>() ? object.as<Index>()->collection : object).target();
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

std::span<const Expression> Expression::itemSpan() const &
{
    const auto *list = as<List>();
    return list ? std::span(list->items.constData(), list->items.size())
                : std::span(this, isNull() ? 0 : 1);
}

QList<std::pair<QString, Expression>> Expression::entries() const
{
    return as<Map>() ? as<Map>()->entries : Map().entries;
}

const Expression *Expression::find(const QString &key) const
{
    constexpr qsizetype mostScanned = 32;
    const auto *map = as<Map>();
    if (!map || map->entries.size() <= mostScanned)
        return map ? map->find(key) : nullptr;
    const auto *positions = m_node->positions.load();
    if (!positions) {
        auto made = std::make_unique<QHash<QString, qsizetype>>();
        for (qsizetype i = map->entries.size(); i-- > 0;)
            made->insert(map->entries[i].first, i);
        if (m_node->positions.compare_exchange_strong(positions, made.get()))
            positions = made.release();
    }
    const qsizetype position = positions->value(key, -1);
    return position < 0 ? nullptr : &map->entries[position].second;
}

Expression Expression::field(const QString &key) const
{
    const Expression *found = find(key);
    return found ? *found : Expression();
}

const Call *Expression::call(const QString &function) const
{
    return as<Call>() && as<Call>()->function == function ? as<Call>() : nullptr;
}

bool Expression::any(const std::function<bool(const Expression &)> &test) const
{
    bool found = test(*this);
    forEachChild(*this, [&](const Expression &child) { found = found || child.any(test); });
    return found;
}

QList<ElementId> Expression::references() const
{
    QList<ElementId> found;
    addReferencesTo(found);
    return found;
}

void Expression::addReferencesTo(QList<ElementId> &found) const
{
    if (isConstant())
        return;
    if (const ElementId id = target())
        found.append(id);
    else
        forEachChild(*this, [&](const Expression &child) { child.addReferencesTo(found); });
}

QList<Expression> Expression::children() const
{
    QList<Expression> result;
    forEachChild(*this, [&](const Expression &child) { result.append(child); });
    return result;
}

Expression Expression::withChildren(const Transform &transform) const
{
    if (as<Reference>() || as<Text>())
        return *this;
    QVarLengthArray<Expression, 8> after;
    bool same = true;
    forEachChild(*this, [&](const Expression &child) {
        same &= after.emplace_back(transform(child)).m_node == child.m_node;
    });
    if (same)
        return *this;

    const auto all = [&] { return QList<Expression>(after.begin(), after.end()); };
    return visit(
        [&](const List &list) -> Expression { return List{all(), list.type}; },
        [&](Map map) -> Expression {
            for (qsizetype i = 0; i < after.size(); ++i)
                map.entries[i].second = after[i];
            return map;
        },
        [&](const Attribute &node) -> Expression { return Attribute{after[0], node.name}; },
        [&](const Members &) -> Expression { return Members{after[0], after[1]}; },
        [&](const Index &) -> Expression { return Index{after[0], after[1]}; },
        [&](const Template &) { return concatenate(all()); },
        [&](const Conditional &) -> Expression {
            return Conditional{after[0], after[1], after[2]};
        },
        [&](const Call &node) -> Expression { return Call{node.function, all()}; },
        [&](const For &node) -> Expression {
            return For{node.key, node.value, after[0], after[1], after[2], after[3], node.grouped};
        },
        [this](const auto &) { return *this; });
}

Expression Expression::rewritten(const Transform &transform) const
{
    return transform(
        withChildren([&](const Expression &child) { return child.rewritten(transform); }));
}

Expression Expression::rewrittenOutsideConstants(const Transform &transform) const
{
    if (isConstant())
        return *this;
    return transform(withChildren(
        [&](const Expression &child) { return child.rewrittenOutsideConstants(transform); }));
}

bool Expression::operator==(const Expression &other) const
{
    return m_node == other.m_node
        || (m_node && other.m_node ? m_node->form == other.m_node->form
                                   : isNull() && other.isNull());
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

Expression Map::take(const QString &key)
{
    const auto found = std::ranges::find(entries, key, &std::pair<QString, Expression>::first);
    return found == entries.end() ? Expression() : entries.takeAt(found - entries.begin()).second;
}

Expression mapOf(const List &keys, const List &values)
{
    if (!std::ranges::all_of(keys.items, &Expression::as<Text>))
        return Call{"zipmap", {keys, values}};
    Map map;
    QHash<QString, qsizetype> positions;
    for (qsizetype i = 0; i < keys.items.size(); ++i) {
        const QString &key = keys.items[i].as<Text>()->value;
        if (!positions.contains(key)) {
            positions.insert(key, map.entries.size());
            map.entries.append({key, {}});
        }
        map.entries[positions[key]].second = values.items[i];
    }
    return map;
}

bool sortsBefore(QStringView a, QStringView b)
{
    const auto rank = [](QChar c) { return c.unicode() + (c.isSurrogate() ? 0x10000 : 0); };
    return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
}

Map sortedByKey(Map map)
{
    std::ranges::sort(map.entries, sortsBefore, &std::pair<QString, Expression>::first);
    return map;
}

Expression substituted(const Expression &expression, const QString &variable,
                       const Expression &value)
{
    if (const auto *name = expression.as<Name>())
        return name->name == variable ? value : expression;
    if (const auto *loop = expression.as<For>();
        loop && (loop->key == variable || loop->value == variable)) {
        For shadowing = *loop;
        shadowing.collection = substituted(loop->collection, variable, value);
        return shadowing;
    }
    return expression.withChildren(
        [&](const Expression &child) { return substituted(child, variable, value); });
}

Expression concatenate(const QList<Expression> &parts)
{
    QList<Expression> merged;
    QString run;
    const auto endRun = [&] {
        if (!run.isEmpty())
            merged.append(Text{std::exchange(run, {})});
    };
    for (const Expression &whole : parts) {
        for (const Expression &part : whole.parts()) {
            if (const auto *text = part.as<Text>()) {
                run += text->value;
            } else {
                endRun();
                merged.append(part);
            }
        }
    }
    endRun();
    if (merged.size() > 1)
        return Template{merged};
    if (merged.isEmpty())
        return Text{};
    // A template of one expression would be read back as that value, not as text.
    return merged.first().as<Text>() ? merged.first() : Call{"tostring", merged};
}

QString Number::toString() const
{
    return digits.isEmpty() ? numberToString(value) : digits;
}

QString numberToString(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

} // namespace hearth
