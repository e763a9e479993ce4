#include "core/expression/evaluator.h"

#include "core/expression/functions.h"
#include "core/expression/operators.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include "core/expression/exactnumber.h"
#include "core/expression/hcltype.h"
#include <QScopedValueRollback>

namespace hearth {
namespace {

using namespace expr;

bool isSpelledOut(const Expression &value)
{
    return value.as<List>() || value.as<Map>() || value.isConstant();
}

Expression inComposedForm(const Expression &value)
{
    const auto *text = value.as<Text>();
    if (!text)
        return value.as<List>() || value.as<Map>() ? value.withChildren(inComposedForm) : value;
    const QString composed = normalized(text->value);
    return composed == text->value ? value : Text{composed};
}

class Evaluator
{
public:
    Evaluator(const KnownValues &known, const ObjectTest &isObject, const ShortcutJudge &judge)
        : m_known(known)
        , m_isObject(isObject)
        , m_judge(judge)
    {
    }

    /// Charges the result's size to the step limit. Otherwise each value in a chain could double
    /// the previous one.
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
        if (expression.isConstant())
            return expression;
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
            [&](const List &node) { return collection(expression, node.type.get()); },
            [&](const Map &node) { return collection(expression, node.type.get()); },
            [&](const auto &) {
                return expression.withChildren([&](const auto &child) { return value(child); });
            });
    }

    /// A collection that was built before its items were known gets its type now, and a set its
    /// order.
    Expression collection(const Expression &node, const HclType *type)
    {
        const Expression result
            = node.withChildren([&](const auto &child) { return value(child); });
        if (!type || !type->isCollection() || node.isConstant() || !result.isConstant())
            return result;
        const Expression bare
            = result.as<List>() ? Expression(List{result.items()}) : Map{result.entries()};
        return tried([&] { return asCollection(bare, type->kind, type->parts.front()); })
            .value_or(result);
    }

    void spend(qsizetype steps)
    {
        if (m_steps += steps; m_steps > mostSteps)
            throw Diagnostic{
                .code = "design-too-large",
                .summary
                = Tr::tr("The expression takes more than %1 steps to evaluate").arg(mostSteps),
                .remedy = Tr::tr("Split it, or use smaller values.")};
    }

    /// Each use of a value costs its size, or nested loops could double it at every level.
    Expression copied(const Expression &value)
    {
        spend(value.weight());
        return value;
    }

    /// Nothing if it fails, short of the whole evaluation having run too long.
    std::optional<Expression> tried(const std::function<Expression()> &compute)
    {
        const Result<Expression> result = attempt(compute);
        spend(0);
        return result ? std::optional(*result) : std::nullopt;
    }

    /// Evaluates an expression that HCL may never reach, so errors are suppressed.
    Expression tentative(const Expression &expression)
    {
        if (const auto result = tried([&] { return value(expression); }))
            return *result;
        return expression.as<For>()
            ? expression
            : expression.withChildren([this](const Expression &child) { return tentative(child); });
    }

    /// Whether all that is unknown in it are single values of resources.
    bool isFullyKnown(const Expression &value) const
    {
        if (value.as<List>() || value.as<Map>() || value.as<Template>())
            return std::ranges::all_of(
                value.children(), [this](const Expression &child) { return isFullyKnown(child); });
        return value.isConstant() || (m_isObject && m_isObject(value));
    }

    /// Whether a list or a map holds a call that has not been worked out.
    static bool mayFail(const Expression &value) { return value.holds<Call>(); }

    static Expression member(const Expression &collection, const Expression &key)
    {
        if (!isSpelledOut(collection) || !key.isConstant())
            return Index{collection, key};
        if (collection.as<Map>()) {
            if (const Expression *found = collection.find(toText(key)))
                return *found;
            failEvaluation(Tr::tr("The map has no key “%1”").arg(toText(key)));
        }
        if (isSet(collection))
            failEvaluation(Tr::tr("A set has no order, so its items have no positions"),
                           Tr::tr("Wrap it in tolist()."));
        const QList<Expression> items = toList(collection);
        const int position = toInteger(key);
        if (position < 0 || position >= items.size())
            failEvaluation(Tr::tr("A list of length %1 has no item at index %2")
                               .arg(items.size())
                               .arg(position));
        return items[position];
    }

    Expression text(const Template &node)
    {
        QList<Expression> parts;
        for (const Expression &part : node.parts) {
            const Expression result = value(part);
            parts.append(result.isConstant() ? copied(Text{toText(result)}) : result);
        }
        return inComposedForm(concatenate(parts));
    }

    Expression choose(const Conditional &node)
    {
        const Expression condition = value(node.condition);
        if (!condition.isConstant())
            return Conditional{condition, tentative(node.then), tentative(node.otherwise)};
        const bool isTrue = toBoolean(condition);
        const Expression chosen = value(isTrue ? node.then : node.otherwise);
        const Expression &other = isTrue ? node.otherwise : node.then;
        if ((chosen.as<Template>() || chosen.as<Text>()) && m_guards == 0)
            return chosen;
        const Expression result
            = isSpelledOut(chosen) || chosen.as<Template>() ? unifiedWith(chosen, other) : chosen;
        return m_judge ? m_judge(Conditional{Boolean{true}, chosen, tentative(other)}, result)
                       : result;
    }

    /// Converts the chosen side of a conditional to the common type of both sides. If there is
    /// none, that fails only inside `try` and `can`, since Heat's conditionals and those that
    /// Hearth writes for HOT need none.
    Expression unifiedWith(const Expression &chosen, const Expression &other)
    {
        const HclType otherType = typeEvenIfFailing(other);
        const auto result = tried([&] {
            const auto type = unified({HclType::of(chosen), otherType});
            if (!type)
                failEvaluation({});
            return converted(chosen, *type);
        });
        if (!result && m_guards > 0)
            failEvaluation(Tr::tr("The two results of “? :” have incompatible types"));
        return result.value_or(chosen);
    }

    /// What fails may still have a type, to which HCL converts the other side of a choice.
    HclType typeEvenIfFailing(const Expression &side)
    {
        if (const auto result = tried([&] { return value(side); }))
            return HclType::of(*result);
        const auto *choice = side.as<Conditional>();
        if (!choice) {
            HclType type = HclType::of(side);
            for (qsizetype i = 0; !type.isCollection() && i < qsizetype(type.parts.size()); ++i) {
                type.parts[size_t(i)] = typeEvenIfFailing(side.as<Map>() ? side.field(type.names[i])
                                                                         : side.items()[i]);
            }
            return type;
        }
        const HclType then = typeEvenIfFailing(choice->then);
        const HclType otherwise = typeEvenIfFailing(choice->otherwise);
        if ((then != HclType() || choice->then.isNull())
            && (otherwise != HclType() || choice->otherwise.isNull()))
            return unified({then, otherwise}).value_or(HclType());
        const auto holds
            = tried([&]() -> Expression { return Boolean{toBoolean(value(choice->condition))}; });
        return !holds ? HclType() : toBoolean(*holds) ? then : otherwise;
    }

    /// `try` and `can`.
    Expression guard(const Call &node)
    {
        const QScopedValueRollback guards(m_guards, m_guards + 1);
        for (qsizetype i = 0; i < node.arguments.size(); ++i) {
            const auto result = tried([&] { return value(node.arguments[i]); });
            if (!result)
                continue;
            if (isFullyKnown(*result) || (isSpelledOut(*result) && !mayFail(*result)))
                return node.function == "can" ? Boolean{true} : *result;
            Call left{node.function, {*result}};
            for (const Expression &fallback : node.arguments.mid(i + 1))
                left.arguments.append(tentative(fallback));
            return left;
        }
        if (node.function == "try")
            failEvaluation(Tr::tr("Every argument of try() fails"));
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
            if (node.arguments[0].isConstant()
                && toBoolean(node.arguments[0]) == (node.function == "||"))
                return Boolean{node.function == "||"};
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
                               ? Tr::tr("%1() has too few arguments").arg(node.function)
                               : Tr::tr("%1() has too many arguments").arg(node.function));
        }
        if (!function->evaluate)
            return node;
        try {
            if (std::ranges::all_of(node.arguments, &Expression::isConstant))
                return copied(inComposedForm(function->evaluate(node.arguments)));
            const Expression result = m_isObject ? withUnknowns(node, *function) : node;
            return !m_judge || result == node ? result : m_judge(node, result);
        } catch (const NotComputed &reason) {
            if (!reason.mistake.isEmpty() && m_guards == 0)
                failEvaluation(reason.mistake);
            return node;
        }
    }

    Expression withUnknowns(const Call &node, const Function &function)
    {
        const bool isKnown = isFullyKnown(List{node.arguments});
        // An object has an id, and a list or a map that is written out is not null.
        if ((node.function == "==" || node.function == "!=")
            && std::ranges::any_of(node.arguments,
                                   [&](const Expression &side) {
                                       return side.isNull() || (isKnown && side == Text{});
                                   })
            && (isKnown || std::ranges::all_of(node.arguments, isSpelledOut)))
            return Boolean{node.function == "!="};
        if (function.needs == Function::Needs::Constants
            || (function.needs == Function::Needs::Objects && !isKnown))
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
                result.append({isSet(collection) ? item : exact::counted(result.size()), item});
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

        if (collection.children().isEmpty()) { // OpenTofu tries the filter even so.
            m_variables.remove(node.key);
            m_variables.remove(node.value);
            value(node.filter);
        }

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
        if (node.value == splatItem && HclType::of(collection).isCollection()
            && collection.as<List>())
            return tried([&] { return asCollection(values, HclType::Kind::List); })
                .value_or(values);
        if (node.entryKey.isNull())
            return values;
        if (node.grouped) {
            QHash<QString, List> groups;
            for (qsizetype i = 0; i < keys.items.size(); ++i)
                groups[toText(keys.items[i])].items.append(values.items[i]);
            for (qsizetype i = 0; i < keys.items.size(); ++i)
                values.items[i] = groups[toText(keys.items[i])];
        }
        const Expression map = mapOf(keys, values);
        if (!node.grouped && map.as<Map>() && map.entries().size() < keys.items.size())
            failEvaluation(Tr::tr("Two items have the same key"),
                           Tr::tr("To collect their values in a list, add “...” after the value."));
        return map;
    }

    const KnownValues &m_known;
    const ObjectTest &m_isObject;
    const ShortcutJudge &m_judge;
    QHash<QString, Expression> m_variables;
    qsizetype m_steps = 0;
    int m_guards = 0; // How many calls of `try` and `can` are open.
    bool m_hasShared = false;
};

} // namespace

Result<Expression> evaluate(const Expression &expression, const KnownValues &known,
                            const ObjectTest &isObject, const ShortcutJudge &judge)
{
    return attempt([&] { return Evaluator(known, isObject, judge).run(expression); });
}

} // namespace hearth
