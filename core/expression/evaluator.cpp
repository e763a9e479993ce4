#include "core/expression/evaluator.h"

#include "core/expression/functions.h"
#include "core/expression/operators.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QScopedValueRollback>

namespace hearth {
namespace {

using namespace form;

bool isSpelledOut(const Expression &value)
{
    return value.as<List>() || value.as<Map>() || value.isConstant();
}

class Evaluator
{
public:
    Evaluator(const KnownValues &known, const ObjectTest &isObject)
        : m_known(known)
        , m_isObject(isObject)
    {
    }

    /// A result that shares known values costs its size, or each of a chain could double the last.
    Expression run(const Expression &expression)
    {
        const Expression result = value(expression);
        return m_hasShared && !expression.as<Reference>() ? copied(result) : result;
    }

private:
    static constexpr int mostSteps = 400'000;

    Expression value(const Expression &expression)
    {
        spend(1);
        return expression.visit(
            [&](const Reference &node) {
                m_hasShared |= m_known.contains(node.target);
                return m_known.value(node.target, expression);
            },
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

    void spend(qsizetype steps)
    {
        if (m_steps += steps; m_steps > mostSteps)
            failEvaluation(Tr::tr("The expression takes over %1 steps").arg(mostSteps));
    }

    /// Each use of a value costs its size, or nested loops could double it at every level.
    Expression copied(const Expression &value)
    {
        spend(1 + (value.as<Text>() ? value.as<Text>()->value.size() / 16 : 0));
        for (const Expression &child : value.children())
            copied(child);
        return value;
    }

    /// Nothing if it fails, short of the whole evaluation having run too long.
    std::optional<Expression> tried(const std::function<Expression()> &compute)
    {
        const Result<Expression> result = attempt(compute);
        spend(0);
        return result ? std::optional(*result) : std::nullopt;
    }

    /// For what may never be evaluated, and so must not fail.
    Expression tentative(const Expression &expression)
    {
        if (const auto result = tried([&] { return value(expression); }))
            return *result;
        return expression.as<For>()
            ? expression
            : expression.withChildren([this](const Expression &child) { return tentative(child); });
    }

    /// Whether all that is unknown in it are single values of resources.
    bool isSettled(const Expression &value) const
    {
        if (value.as<List>() || value.as<Map>() || value.as<Template>())
            return std::ranges::all_of(
                value.children(), [this](const Expression &child) { return isSettled(child); });
        return value.isConstant() || (m_isObject && m_isObject(value));
    }

    static Expression member(const Expression &collection, const Expression &key)
    {
        if (!isSpelledOut(collection) || !key.isConstant())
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
            parts.append(result.isConstant() ? copied(Text{toText(result)}) : result);
        }
        return concatenate(parts);
    }

    Expression choose(const Conditional &node)
    {
        const Expression condition = value(node.condition);
        if (!condition.isConstant())
            return Conditional{condition, tentative(node.then), tentative(node.otherwise)};
        return value(toBoolean(condition) ? node.then : node.otherwise);
    }

    /// `try` and `can`.
    Expression guard(const Call &node)
    {
        for (qsizetype i = 0; i < node.arguments.size(); ++i) {
            const auto result = tried([&] { return value(node.arguments[i]); });
            if (!result)
                continue;
            if (isSettled(*result) || isSpelledOut(*result))
                return node.function == "can" ? Boolean{true} : *result;
            Call left{node.function, {*result}};
            for (const Expression &fallback : node.arguments.mid(i + 1))
                left.arguments.append(tentative(fallback));
            return left;
        }
        if (node.function == "try")
            failEvaluation(Tr::tr("Nothing that try was given has a value"));
        return Boolean{false};
    }

    /// The arguments' values, with a last one that is marked “...” spread out if it can be.
    QList<Expression> argumentsOf(const Call &node)
    {
        QList<Expression> values;
        for (const Expression &argument : node.arguments) {
            const Expression result = value(argument);
            const Call *spread = result.call(spreadOperator);
            values += spread && spread->arguments[0].as<List>() ? spread->arguments[0].items()
                                                                : QList{result};
        }
        return values;
    }

    Expression call(Call node)
    {
        if (node.function == "try" || node.function == "can")
            return guard(node);
        if ((node.function == "&&" || node.function == "||") && node.arguments.size() == 2) {
            node.arguments[0] = value(node.arguments[0]);
            if (node.arguments[0] == Boolean{node.function == "||"})
                return node.arguments[0];
            node.arguments[1] = value(node.arguments[1]);
        } else {
            node.arguments = argumentsOf(node);
        }
        const bool spreads
            = !node.arguments.isEmpty() && node.arguments.last().call(spreadOperator);
        if (node.function == spreadOperator || node.function.contains("::") || spreads)
            return node;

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
        if (!function->evaluate)
            return node;
        if (std::ranges::all_of(node.arguments, &Expression::isConstant))
            return copied(function->evaluate(node.arguments));
        return m_isObject ? withUnknowns(node, *function) : node;
    }

    Expression withUnknowns(const Call &node, const Function &function)
    {
        const bool settled = isSettled(List{node.arguments});
        // An object has an id, and a list or a map that is written out is not null.
        if ((node.function == "==" || node.function == "!=")
            && std::ranges::any_of(node.arguments,
                                   [&](const Expression &side) {
                                       return side.isNull() || (settled && side == Text{});
                                   })
            && (settled || std::ranges::all_of(node.arguments, isSpelledOut)))
            return Boolean{node.function == "!="};
        if (function.needs == Function::Needs::Constants
            || (function.needs == Function::Needs::Objects && !settled))
            return node;
        return copied(tried([&] { return function.evaluate(node.arguments); }).value_or(node));
    }

    /// The keys and values in the order that HCL visits them.
    static QList<std::pair<Expression, Expression>> members(const For &node,
                                                            const Expression &collection)
    {
        QList<std::pair<Expression, Expression>> result;
        if (collection.as<Map>() && node.value != splatItem) {
            for (const auto &[key, item] : sortedByKey(toMap(collection)).entries)
                result.append({Text{key}, item});
        } else {
            for (const Expression &item :
                 node.value == splatItem ? collection.items() : toList(collection))
                result.append({Number{double(result.size())}, item});
        }
        return result;
    }

    Expression unfinished(For node, const Expression &collection)
    {
        m_variables.remove(node.key);
        m_variables.remove(node.value);
        node.collection = collection;
        for (Expression *part : {&node.body, &node.filter, &node.entryKey})
            *part = tentative(*part);
        return node;
    }

    Expression repeat(const For &node)
    {
        const Expression collection = value(node.collection);
        const QScopedValueRollback outer(m_variables);
        if (!isSpelledOut(collection))
            return unfinished(node, collection);

        List keys;
        List values;
        for (const auto &[key, item] : members(node, collection)) {
            m_variables[node.key] = key;
            m_variables[node.value] = item;
            const Expression keep = node.filter.isNull() ? Boolean{true} : value(node.filter);
            if (keep.isConstant() && !toBoolean(keep))
                continue;
            const Expression entryKey = value(node.entryKey);
            if (!keep.isConstant() || (!entryKey.isConstant() && (node.grouped || !m_isObject)))
                return unfinished(node, collection);
            if (!node.entryKey.isNull())
                keys.items.append(entryKey.isConstant() ? Text{toText(entryKey)} : entryKey);
            values.items.append(value(node.body));
        }
        if (node.entryKey.isNull())
            return values;
        if (node.grouped) {
            QHash<QString, List> groups;
            for (qsizetype i = 0; i < keys.items.size(); ++i)
                groups[toText(keys.items[i])].items.append(values.items[i]);
            for (qsizetype i = 0; i < keys.items.size(); ++i)
                values.items[i] = groups[toText(keys.items[i])];
        }
        return mapOf(keys, values);
    }

    const KnownValues &m_known;
    const ObjectTest &m_isObject;
    QHash<QString, Expression> m_variables;
    qsizetype m_steps = 0;
    bool m_hasShared = false;
};

} // namespace

Result<Expression> evaluate(const Expression &expression, const KnownValues &known,
                            const ObjectTest &isObject)
{
    return attempt([&] { return Evaluator(known, isObject).run(expression); });
}

} // namespace hearth
