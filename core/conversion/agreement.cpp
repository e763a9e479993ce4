#include "core/conversion/agreement.h"

#include "core/conversion/heatevaluator.h"
#include "core/conversion/samplevalues.h"
#include "core/expression/path.h"
#include "core/expression/printer.h"
#include "core/model/typedvalues.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

bool areSameResults(const Expression &a, const Expression &b)
{
    if (a.as<List>() && b.as<List>())
        return std::ranges::equal(a.items(), b.items(), areSameResults);
    if (a.as<Map>() && b.as<Map>()) {
        return std::ranges::equal(sortedByKey(toMap(a)).entries, sortedByKey(toMap(b)).entries,
                                  [](const auto &left, const auto &right) {
                                      return left.first == right.first
                                          && areSameResults(left.second, right.second);
                                  });
    }
    return a.as<Number>() && b.as<Number>() ? toNumber(a) == toNumber(b) : a == b;
}

/// As Heat is given it: with no set, and no attribute filled in.
Expression untyped(const Expression &value)
{
    return value.rewritten([](const Expression &node) -> Expression {
        return node.as<List>() ? List{node.items()} : node.as<Map>() ? Map{node.entries()} : node;
    });
}

Expression withPartAt(const Expression &whole, const QList<Expression> &keys,
                      const Expression &part)
{
    if (keys.isEmpty())
        return part;
    Map map{whole.entries()};
    map.set(toText(keys.first()), withPartAt(whole.field(toText(keys.first())), keys.mid(1), part));
    return map;
}

class Trial
{
public:
    Trial(const ModuleConversion &job, const Expression &source, const Expression &translation,
          QString indexVariable)
        : m_job(job)
        , m_indexVariable(std::move(indexVariable))
    {
        source.any([this](const Expression &node) {
            if (node.as<Text>() || node.as<Number>())
                m_literals << node;
            if (const Path path = Path::of(node);
                !path.steps.isEmpty() && std::ranges::all_of(path.steps, &Expression::as<Text>))
                m_paths << path;
            return false;
        });
        noteKeysUsed(List{{source, translation}});
        m_source = withPlaceholders(source);
        const qsizetype ofSource = m_placeholders.size();
        m_translation = withPlaceholders(translation);
        m_canJudge = m_placeholders.size() == ofSource;
    }

    bool areAlikeInHcl() const
    {
        const bool chooses = m_source.as<Conditional>();
        const Result<Expression> present = chooses ? inHcl(m_source, m_present) : Expression();
        // The other branch fails now, but once it has a value, its type may convert this one.
        if (const Expression other = m_source.children().value(2); chooses && present
            && !present->as<Text>() && m_placeholders.isEmpty() && !other.references().isEmpty()
            && !inHcl(other, m_present))
            return false;
        const auto areAlikeWith = [&](const KnownValues &values) {
            const Result<Expression> wanted = inHcl(m_source, values);
            const Result<Expression> given = inHcl(untyped(m_translation), values);
            // A placeholder may have the wrong type.
            if (!wanted)
                return !given || !m_placeholders.isEmpty() || values != m_present;
            if (!wanted->isConstant() || (given && !given->isConstant()))
                return true;
            if (chooses && present && untyped(*wanted) == untyped(*present)
                && HclType::of(*wanted) != HclType::of(*present))
                return false;
            // The order of unknown values in a set is not known either.
            return given
                && (areSameResults(*wanted, *given)
                    || (isSet(*wanted) && !m_placeholders.isEmpty()
                        && std::ranges::is_permutation(wanted->items(), given->items())));
        };
        // A format depends on more than the types, and a choice has another type if a side fails.
        const bool varies = chooses || m_source.call("format") || m_source.call("formatlist");
        const auto isAlikeForAll = [&](const ElementId &id) {
            const bool isOpen
                = m_types[id] == HclType() && (m_present[id].as<List>() || m_present[id].as<Map>());
            return (!varies && !isOpen) || std::ranges::all_of(variationsOf(id), areAlikeWith);
        };
        return !m_canJudge
            || (areAlikeWith(m_present) && std::ranges::all_of(m_order, isAlikeForAll));
    }

    /// Nothing if the translation has another type, and is not written out so as to take this one.
    std::optional<Expression> withTypeOfSource(const Expression &translation) const
    {
        const Result<Expression> wanted = inHcl(m_source, m_present);
        const Result<Expression> given = inHcl(m_translation, m_present);
        if (!m_canJudge || !wanted || !given || !wanted->isConstant() || !given->isConstant())
            return translation;
        if (const std::optional<Expression> typed = typedLike(translation, *wanted))
            return typed;
        return HclType::of(*wanted) == HclType::of(*given) ? std::optional(translation)
                                                           : std::nullopt;
    }

    Disagreement run() const
    {
        Disagreement found;
        if (!m_canJudge)
            return found;
        const bool isComplete = std::ranges::all_of(
            m_present.keys(), [this](const ElementId &id) { return m_job.known.contains(id); });
        found.withPresentValues = differ(m_present, isComplete && m_placeholders.isEmpty());
        for (const ElementId &id :
             m_job.keepsFormat || found.withPresentValues ? QList<ElementId>() : m_order) {
            const auto differsWith = [&](const KnownValues &values) {
                return differ(values, false) || differ(withBooleansFlipped(values, id), false);
            };
            if (std::ranges::any_of(variationsOf(id), differsWith))
                found.parameters << id;
        }
        return found;
    }

private:
    QList<Expression> samplesOf(const ElementId &id) const
    {
        return sampleValuesOf(m_job.module.parameters.at(id), m_present.value(id),
                              m_literals + m_present.values(), m_job.from);
    }

    /// The present values, with each sample for that parameter.
    QList<KnownValues> variationsOf(const ElementId &id) const
    {
        QList<KnownValues> all;
        for (const Expression &sample : samplesOf(id))
            all.emplace_back(m_present).insert(id, sample);
        // JSON may gain a part that it lacks now, or have one of another type.
        const bool takesAnything = m_types[id] == HclType();
        const bool isObject = takesAnything && m_present[id].as<Map>();
        for (const Path &path : isObject ? m_paths : QList<Path>()) {
            for (const Expression &part : samplesOfAnyType(m_job.from)) {
                if (path.root.target() == id)
                    all.emplace_back(m_present).insert(id,
                                                       withPartAt(m_present[id], path.steps, part));
            }
        }
        return all;
    }

    /// So that the other side of a choice is tried too.
    static KnownValues withBooleansFlipped(KnownValues values, const ElementId &except)
    {
        for (const auto &[id, value] : values.asKeyValueRange())
            value = id != except && value.as<Boolean>() ? Boolean{!toBoolean(value)} : value;
        return values;
    }

    Expression placeholderFor(const Expression &node)
    {
        const QString code = printExpression(node);
        if (!m_placeholders.contains(code))
            m_placeholders << code;
        return Text{QString("unknown%1value").arg(m_placeholders.indexOf(code))};
    }

    void noteKeysUsed(const Expression &node)
    {
        const Path path = Path::of(node);
        if (const auto key = literalOf<QString>(path.steps.value(0)); key && path.root.target()) {
            m_keysUsed[path.root.target()] << *key;
            for (const Expression &step : path.steps)
                noteKeysUsed(step);
            return;
        }
        if (node.target())
            m_usedWhole << node.target();
        for (const Expression &child : node.isConstant() ? QList<Expression>() : node.children())
            noteKeysUsed(child);
    }

    /// Each member of a large repeat has a trial of its own, which needs only its own entry.
    Expression withoutUnusedEntries(const ElementId &id, const Expression &value) const
    {
        constexpr qsizetype mostKept = 16;
        const auto *map = value.as<Map>();
        if (!map || map->entries.size() <= mostKept || m_usedWhole.contains(id)
            || m_job.module.parameters.at(id).constraints != Constraints())
            return value;
        Map kept{{}, map->type && map->type->isCollection() ? map->type : nullptr};
        for (const QString &key : m_keysUsed.value(id)) {
            if (const Expression *entry = value.find(key))
                kept.set(key, *entry);
        }
        const bool isTypedObject
            = hclTypeOf(m_job.module.parameters.at(id)).kind == HclType::Kind::Object;
        return isTypedObject ? value : kept;
    }

    /// Gives whether the parameter has a value to try.
    bool takeUp(const ElementId &id)
    {
        if (!m_present.contains(id)) {
            const Expression value = m_job.known.contains(id)
                ? withComputedParts(withoutUnusedEntries(id, m_job.known[id]),
                                    [this](const Expression &part) { return placeholderFor(part); })
                : samplesOf(id).value(0);
            if (value.isNull() && !m_job.known.contains(id))
                return false;
            m_present.insert(id, value);
            Parameter parameter = m_job.module.parameters.at(id);
            parameter.native = m_job.from == Target::Hcl ? parameter.native : Expression();
            m_types.insert(id, hclTypeOf(parameter));
            if (!m_job.constants.contains(id))
                m_order << id;
        }
        return true;
    }

    Expression withPlaceholders(const Expression &node)
    {
        const Expression root = Path::of(node).root;
        const auto *call = root.as<Call>();
        const bool isHeatsOwn = HeatCall::of(root).has_value();
        if (root == Member{Member::Part::Index})
            return Number{memberNumber};
        if ((root.target()
             && !(m_job.module.parameters.contains(root.target()) && takeUp(root.target())))
            || root.as<Members>() || root.as<Member>() || root.as<DeploymentName>()
            || (call
                && (isHeatsOwn ? call->function.contains("get_") : call->function.contains("::"))))
            return placeholderFor(node);
        return node.withChildren(
            [this](const Expression &child) { return withPlaceholders(child); });
    }

    Result<Expression> inHcl(const Expression &value, KnownValues values) const
    {
        for (const auto &[id, given] : values.asKeyValueRange()) {
            const Result<Expression> typed
                = attempt([&, &id = id, &given = given] { return converted(given, m_types[id]); });
            given = typed ? *typed : given;
        }
        // Inside `try`, the evaluator is as strict about types as OpenTofu is.
        return evaluate(Call{"try", {value}}, values);
    }

    Result<Expression> inHeat(const Expression &value, KnownValues values) const
    {
        for (Expression &given : values)
            given = untyped(given);
        const Result<Expression> result = evaluateAsHeat(value, values);
        if (!result || m_indexVariable.isEmpty())
            return result;
        return result->rewritten([this](const Expression &node) -> Expression {
            return node.as<Text>()
                ? Text{toText(node).replace(m_indexVariable, QString::number(memberNumber))}
                : node;
        });
    }

    bool differ(const KnownValues &values, bool failureCounts) const
    {
        const bool isFromHot = m_job.from == Target::Hot;
        const Result<Expression> wanted
            = isFromHot ? inHeat(m_source, values) : inHcl(m_source, values);
        if (!wanted || !wanted->isConstant())
            return !wanted && wanted.error().code == "not-convertible";
        const Result<Expression> given
            = isFromHot ? inHcl(m_translation, values) : inHeat(m_translation, values);
        return given && given->isConstant() ? !areSameResults(*wanted, *given)
                                            : failureCounts && !given;
    }

    static constexpr int memberNumber = 0;
    const ModuleConversion &m_job;
    const QString m_indexVariable;
    QList<Expression> m_literals;
    QList<Path> m_paths;
    QHash<ElementId, QStringList> m_keysUsed;
    QSet<ElementId> m_usedWhole;
    QStringList m_placeholders;
    KnownValues m_present;
    QHash<ElementId, HclType> m_types;
    QList<ElementId> m_order; // Those that a user can change.
    Expression m_source;
    Expression m_translation;
    bool m_canJudge = false;
};

} // namespace

Disagreement disagreementOf(const ModuleConversion &job, const Expression &source,
                            const Expression::Transform &translate, const QString &indexVariable)
{
    constexpr qsizetype mostConditions = 6;
    Disagreement found = Trial(job, source, translate(source), indexVariable).run();
    // The samples may never reach some branch, so each branch is also tried on its own.
    QList<Expression> conditions;
    source.any([&](const Expression &node) {
        if (const auto *choice = node.as<Conditional>();
            choice && !choice->condition.isConstant() && !conditions.contains(choice->condition))
            conditions << choice->condition;
        return job.keepsFormat || conditions.size() == mostConditions;
    });
    for (const Expression &condition : job.keepsFormat ? QList<Expression>() : conditions) {
        for (const bool holds : {true, false}) {
            const Expression forced = source.rewritten([&](const Expression &node) -> Expression {
                const auto *choice = node.as<Conditional>();
                return choice && choice->condition == condition
                    ? Conditional{Boolean{holds}, choice->then, choice->otherwise}
                    : node;
            });
            if (!found)
                found = Trial(job, forced, translate(forced), indexVariable).run();
        }
    }
    return found;
}

Expression shortcutInHcl(const ModuleConversion &job, const Expression &value,
                         const Expression &simpler)
{
    const auto isParameter
        = [&](const ElementId &id) { return job.module.parameters.contains(id); };
    if (std::ranges::none_of(value.references(), isParameter))
        return simpler;
    const Trial trial(job, value, simpler, {});
    return trial.areAlikeInHcl() ? trial.withTypeOfSource(simpler).value_or(value) : value;
}

Expression withComputedParts(const Expression &value, const Expression::Transform &transform)
{
    if (!value.isConstant() && (value.as<List>() || value.as<Map>()))
        return value.withChildren(
            [&](const Expression &part) { return withComputedParts(part, transform); });
    return value.isConstant() ? value : transform(value);
}

Expression withValuesOf(const ModuleConversion &job, const QList<ElementId> &parameters,
                        const Expression &value)
{
    return value.rewritten([&](const Expression &node) {
        return parameters.contains(node.target()) ? job.known.value(node.target(), node) : node;
    });
}

} // namespace hearth::conversion
