#include "core/expression/evaluator.h"

#include "core/expression/functions.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QScopedValueRollback>

namespace hearth {
namespace {

using namespace form;

class Evaluator
{
public:
    explicit Evaluator(const KnownValues &known)
        : m_known(known)
    {
    }

    Expression value(const Expression &expression)
    {
        spend(1);

        return expression.visit(
            [&](const Reference &node) { return m_known.value(node.target, expression); },
            [&](const Name &node) { return copied(m_variables.value(node.name, expression)); },
            [&](const Attribute &node) -> Expression {
                const Expression object = value(node.object);
                return object.as<Map>() || object.isConstant() ? member(object, Text{node.name})
                                                               : Attribute{object, node.name};
            },
            [&](const Index &node) { return member(value(node.collection), value(node.key)); },
            [&](const Template &node) { return text(node); },
            [&](const Conditional &node) { return choose(node); },
            [&](const Call &node) { return call(node); },
            [&](const For &node) { return repeat(node); },
            [&](const auto &) {
                return expression.withChildren([&](const auto &child) { return value(child); });
            });
    }

private:
    static constexpr int mostSteps = 200'000;

    void spend(qsizetype steps)
    {
        if (m_steps += steps; m_steps > mostSteps)
            failEvaluation(Tr::tr("The expression takes over %1 steps").arg(mostSteps));
    }

    /// Each use of a variable costs its size, or nested loops could double a value at every level.
    Expression copied(const Expression &value)
    {
        spend(1 + (value.as<Text>() ? value.as<Text>()->value.size() : 0));
        for (const Expression &child : value.children())
            copied(child);
        return value;
    }

    static Expression member(const Expression &collection, const Expression &key)
    {
        const bool spelledOut
            = collection.as<List>() || collection.as<Map>() || collection.isConstant();
        if (!spelledOut || !key.isConstant())
            return Index{collection, key};
        if (const auto *map = collection.as<Map>()) {
            if (const Expression *found = map->find(toText(key)))
                return *found;
            failEvaluation(Tr::tr("The map has no key “%1”").arg(toText(key)));
        }
        const QList<Expression> items = toList(collection);
        const int position = toInteger(key);
        if (position < 0 || position >= items.size())
            failEvaluation(Tr::tr("A list of %1 has no item %2").arg(items.size()).arg(position));
        return items[position];
    }

    Expression text(const Template &node)
    {
        QList<Expression> parts;
        for (const Expression &part : node.parts) {
            const Expression result = value(part);
            parts.append(result.isConstant() ? Text{toText(result)} : result);
        }
        return concatenate(parts);
    }

    Expression choose(const Conditional &node)
    {
        const Expression condition = value(node.condition);
        if (!condition.isConstant())
            return Conditional{condition, value(node.then), value(node.otherwise)};
        return value(toBoolean(condition) ? node.then : node.otherwise);
    }

    Expression call(Call node)
    {
        const Function *function = findFunction(node.function);
        if (!function) {
            failEvaluation(Tr::tr("There is no function “%1”").arg(node.function),
                           suggestion(node.function, functionNames()));
        }
        const qsizetype count = node.arguments.size();
        if (count < function->fewestArguments || count > function->mostArguments) {
            failEvaluation(count < function->fewestArguments
                               ? Tr::tr("%1 has too few arguments").arg(node.function)
                               : Tr::tr("%1 has too many arguments").arg(node.function));
        }
        for (Expression &argument : node.arguments)
            argument = value(argument);
        if (!std::ranges::all_of(node.arguments, &Expression::isConstant))
            return node;
        return function->evaluate(node.arguments);
    }

    /// The keys and values in the order that HCL visits them.
    static QList<std::pair<Expression, Expression>> members(const Expression &collection)
    {
        QList<std::pair<Expression, Expression>> result;
        if (collection.as<Map>()) {
            auto entries = toMap(collection).entries;
            std::ranges::sort(entries, std::less(), &std::pair<QString, Expression>::first);
            for (const auto &[key, item] : entries)
                result.append({Text{key}, item});
        } else {
            for (const Expression &item : toList(collection))
                result.append({Number{double(result.size())}, item});
        }
        return result;
    }

    Expression repeat(const For &node)
    {
        const Expression collection = value(node.collection);
        if (!collection.isConstant() && !collection.as<List>() && !collection.as<Map>())
            return node;

        const QScopedValueRollback outer(m_variables);
        List result;
        for (const auto &[key, item] : members(collection)) {
            m_variables[node.key] = key;
            m_variables[node.value] = item;
            const Expression keep = node.filter.isNull() ? Boolean{true} : value(node.filter);
            if (!keep.isConstant())
                return node;
            if (toBoolean(keep))
                result.items.append(value(node.body));
        }
        return result;
    }

    const KnownValues &m_known;
    QHash<QString, Expression> m_variables;
    qsizetype m_steps = 0;
};

} // namespace

Result<Expression> evaluate(const Expression &expression, const KnownValues &known)
{
    return attempt([&] { return Evaluator(known).value(expression); });
}

} // namespace hearth
