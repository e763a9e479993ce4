// Heat has few functions. Where it lacks one whose inputs are known, the result takes its place.

#include "core/conversion/passes.h"
#include "core/expression/functions.h"
#include "core/expression/logic.h"
#include "core/expression/path.h"
#include "core/recognition/access.h"
#include "core/text/tr.h"

#include "core/conversion/agreement.h"
#include "core/conversion/valuesforheat.h"
#include "core/expression/hcltype.h"
#include <QScopedValueRollback>

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

bool heatCanStepInto(const Module &module, const Expression &node, bool asCondition)
{
    const Path path = Path::of(node);
    const std::optional<Access> access = accessOf(module, node);
    if (!access)
        return module.parameters.contains(path.root.target())
            || (path.root.call("split") && path.steps.size() == 1 && !asCondition);
    const bool oneMember = access->object.target() || access->object.as<Index>()->key.isConstant();
    const bool intoList = access->steps.size() > 1 && leaderOf(*access->resource);
    return !asCondition && oneMember && !intoList && !access->startsWith({native::whole});
}

/// Whether Heat can compute the top node, regardless of its parts.
bool heatCanSayTop(const Module &module, const Expression &node, bool asCondition)
{
    return node.visit(
        [&](const Reference &to) { return !asCondition || module.parameters.contains(to.target); },
        [&](const Attribute &) { return heatCanStepInto(module, node, asCondition); },
        [&](const Index &) { return heatCanStepInto(module, node, asCondition); },
        [&](const Template &) { return !asCondition; },
        [&](const Conditional &choice) {
            return !asCondition && !choice.then.isNull() && !choice.otherwise.isNull();
        },
        [&](const Call &call) {
            const Function *function = findFunction(call.function);
            if (call.function == "tostring" || call.function == native::gap || HeatCall::of(node))
                return !asCondition;
            return function && function->hot.argument
                && (!asCondition || function->result == ValueType::Boolean);
        },
        [](const For &) { return false; }, [](const Name &) { return false; },
        [](const auto &) { return true; });
}

/// Transforms the parts that Heat computes by themselves, and says whether each is a condition.
Expression withParts(const Expression &node, bool asCondition,
                     const std::function<Expression(const Expression &, bool)> &transform)
{
    if (const auto *choice = node.as<Conditional>())
        return Conditional{transform(choice->condition, true), transform(choice->then, asCondition),
                           transform(choice->otherwise, asCondition)};
    if (const auto *index = node.as<Index>())
        return Index{withParts(index->collection, asCondition, transform),
                     transform(index->key, asCondition)};
    if (node.as<Attribute>())
        return node.withChildren(
            [&](const Expression &object) { return withParts(object, asCondition, transform); });
    const Function *function = node.as<Call>() ? findFunction(node.as<Call>()->function) : nullptr;
    const bool inside = asCondition || (function && function->hot.conditionOnly);
    return node.withChildren([&](const Expression &child) { return transform(child, inside); });
}

/// Heat computes no key, but it can rename one to a value that it computes.
Expression withRenamedKeys(const QList<Expression> &keys, const QList<Expression> &values)
{
    Map entries;
    Map names;
    for (qsizetype i = 0; i < keys.size(); ++i) {
        const QString standIn = "entry " + QString::number(i);
        entries.entries.append({standIn, values.value(i)});
        names.entries.append({standIn, keys[i]});
    }
    return HeatCall{"map_replace", List{{entries, Map{{{"keys", names}}}}}};
}

/// The same value without wrapper functions that Heat does not need.
Expression withoutCeremony(const Expression &node)
{
    const auto *call = node.as<Call>();
    if (!call || call->arguments.isEmpty())
        return node;
    const QList<Expression> &a = call->arguments;
    if (QStringList{"tolist", "tomap", "tonumber", "tobool", "sensitive", "nonsensitive"}.contains(
            call->function))
        return a[0];
    if (a.size() == 2
        && (call->function == "lookup" || (call->function == "element" && a[1] == Number{0})))
        return Index{a[0], a[1]};
    if (call->function == "zipmap" && a.size() == 2 && a[0].as<List>() && a[1].as<List>())
        return withRenamedKeys(a[0].items(), a[1].items());
    if (call->function == "coalesce" && a.size() == 2 && a[0].target())
        return Conditional{Call{"==", {a[0], Text{}}}, a[1], a[0]};
    return node;
}

class HeatValueMaker
{
public:
    HeatValueMaker(ModuleConversion &job, Subject subject)
        : m_job(job)
        , m_subject(subject)
    {
    }

    Expression run(const Expression &value)
    {
        const Expression result
            = withComputedParts(value, [this](const Expression &part) { return agreeing(part); });
        m_job.fix(m_subject, m_fixed);
        return result;
    }

private:
    /// Fixes parameters one after another until Heat and OpenTofu get the same result.
    Expression agreeing(Expression source)
    {
        const bool asCondition = m_subject.property == keys::condition;
        QList<ElementId> filledIn; // One stays in a source that cannot be worked out with it.
        while (true) {
            const qsizetype fixedBefore = m_fixed.size();
            const Expression result = fixed(source, asCondition, 0);
            const Expression written = withBooleansSpelled(result);
            if (const Result<Expression> value = evaluate(result); !value) {
                m_job.refuse(m_subject, Tr::tr("a value that cannot be worked out"),
                             value.error().summary + '.');
                return result; // The checks report it too.
            }
            if (isPassedOn(source) || !heatCanSay(m_job.module, written, asCondition))
                return result;
            const auto translate = [&](const Expression &value) {
                const QScopedValueRollback trial(m_fixed);
                return withBooleansSpelled(fixed(value, asCondition, 0));
            };
            const Disagreement disagreement = disagreementOf(
                m_job, withValuesOf(m_job, m_fixed.mid(fixedBefore), source), translate);
            if (!disagreement)
                return written;
            QList<ElementId> more = m_job.knownIn(source);
            more.removeIf([&](const ElementId &id) {
                return filledIn.contains(id)
                    || (m_job.known[id].holds<Reference>() && m_fixed.contains(id));
            });
            if (std::ranges::any_of(more, [&](const ElementId &id) {
                    return disagreement.parameters.contains(id);
                }))
                more.removeIf(
                    [&](const ElementId &id) { return !disagreement.parameters.contains(id); });
            if (more.isEmpty()) {
                return m_job.refuse(m_subject, Tr::tr("what OpenTofu makes of this value"),
                                    Tr::tr("Give values to the parameters that it uses, or replace "
                                           "it with a fixed value."));
            }
            m_fixed.resize(fixedBefore);
            m_fixed += more;
            filledIn += more;
            source = with(source, more);
        }
    }

    /// Whether it is a parameter that is passed unchanged to an object, which reads it the same in
    /// both tools.
    bool isPassedOn(const Expression &value) const
    {
        const Resource *holder = m_job.module.resources.find(m_subject.element);
        return value.target() && holder && !holder->module;
    }

    /// Spells booleans out as text, since Heat would write Python's “True” and “False”.
    Expression withBooleansSpelled(const Expression &value) const
    {
        const Expression::Transform spelled = [&](const Expression &part) -> Expression {
            if (const auto *choice = part.as<Conditional>())
                return Conditional{choice->condition, spelled(choice->then),
                                   spelled(choice->otherwise)};
            if (part.as<Boolean>())
                return Text{toText(part)};
            const Result<Expression> now = evaluate(part, m_job.known);
            return m_job.module.typeOf(part) == ValueType::Boolean || (now && now->as<Boolean>())
                ? Conditional{part, Text{"true"}, Text{"false"}}
                : part;
        };
        return value.rewritten([&](const Expression &node) -> Expression {
            if (node.call("join") && node.children().value(1).as<List>())
                return node.withChildren([&](const Expression &list) {
                    return list.as<List>() ? list.withChildren(spelled) : list;
                });
            return node.as<Template>() || node.call("tostring") ? node.withChildren(spelled) : node;
        });
    }

    Expression fixed(const Expression &node, bool asCondition, int depth)
    {
        constexpr int deepest = 200;
        const Expression top = isFine(node, asCondition) ? node : computed(node, asCondition);
        if (!isFine(top, asCondition) || depth > deepest)
            return top;
        return withParts(top, asCondition, [&](const Expression &part, bool inside) {
            return fixed(part, inside, depth + 1);
        });
    }

    bool isFine(const Expression &node, bool asCondition) const
    {
        return heatCanSayTop(m_job.module, node, asCondition);
    }

    /// These only arrange their items, so it is enough to know that each is a single value.
    Expression arranged(const Expression &node) const
    {
        const auto isSingle = [this](const Expression &item) {
            const ValueType type = m_job.module.typeOf(item);
            return (type == ValueType::Text || type == ValueType::Number) && !item.as<Call>()
                && !item.as<Conditional>();
        };
        const bool arranges
            = node.call("flatten") || node.call("formatlist") || node.call("indent");
        const bool plain = std::ranges::none_of(
            node.children(), [](const Expression &child) { return child.holds<Call>(); });
        const Result<Expression> result = evaluate(node, {}, isSingle);
        return result && plain && (arranges || m_lastResort) ? *result : node;
    }

    Expression with(const Expression &node, const QList<ElementId> &parameters) const
    {
        KnownValues values;
        for (const ElementId &id : parameters)
            values.insert(id, m_job.known[id]);
        return m_job.simplified(
            m_job.simplified(node, values).rewritten([this](const Expression &part) {
                return arranged(part);
            }));
    }

    /// Fixes as few parameters as possible, preferring lists and numbers to text.
    Expression computed(const Expression &node, bool asCondition)
    {
        if (const Expression plain = withoutCeremony(node);
            plain != node && isFine(plain, asCondition))
            return plain;
        QList<ElementId> parameters = m_job.knownIn(node);
        if (!isFine(with(node, parameters), asCondition))
            return lastResort(node, asCondition);
        std::ranges::stable_sort(
            parameters, {}, [this](const ElementId &id) { return !m_job.known[id].as<Text>(); });
        for (const ElementId &id : QList<ElementId>(parameters)) {
            QList<ElementId> fewer = parameters;
            fewer.removeAll(id);
            if (isFine(with(node, fewer), asCondition))
                parameters = fewer;
        }
        m_fixed += parameters;
        return with(node, parameters);
    }

    Expression lastResort(const Expression &node, bool asCondition)
    {
        Expression result = m_job.presentValue(node);
        if (result.call("jsonencode") || result.call("yamlencode")) {
            const QScopedValueRollback resort(m_lastResort, true);
            result = arranged(result);
        }
        result = withoutCeremony(result);
        // Drop the wrapper, since the case that it guards against is not known to occur.
        if (result.call("try") || result.call("toset"))
            result = result.children().value(0);
        if (node.call("lower") && !asCondition && !isFine(result, false))
            return HeatCall{
                "yaql",
                Map{{{"expression", Text{"$.data.toLower()"}}, {"data", node.children().first()}}}};
        if (!isFine(result, asCondition))
            return node;
        m_fixed += m_job.knownBehind(node);
        return result;
    }

    ModuleConversion &m_job;
    const Subject m_subject;
    QList<ElementId> m_fixed;
    bool m_lastResort = false;
};

} // namespace

QList<Expression> unsayableIn(const Module &module, const Expression &value, bool asCondition)
{
    if (!heatCanSayTop(module, value, asCondition))
        return {value};
    QList<Expression> found;
    withParts(value, asCondition, [&](const Expression &part, bool inside) {
        found += unsayableIn(module, part, inside);
        return part;
    });
    return found;
}

bool heatCanSay(const Module &module, const Expression &value, bool asCondition)
{
    return unsayableIn(module, value, asCondition).isEmpty();
}

void makeValuesForHeat(CatalogedModule &job)
{
    // Heat has no null, but an output can have a condition.
    job.module.outputs.editEach([&](Output &output) {
        const Expression value = output.value;
        if (const auto *choice = value.as<Conditional>();
            choice && choice->then.isNull() != choice->otherwise.isNull()) {
            const bool first = choice->otherwise.isNull();
            const HclType type = HclType::of(first ? choice->otherwise : choice->then);
            if (!type.parts.empty())
                return;
            output.condition = allOf(termsOf(output.condition)
                                     << (first ? choice->condition : negated(choice->condition)));
            output.value = first ? choice->then : choice->otherwise;
            if (type.kind == HclType::Kind::String)
                output.value = job.simplified(Call{"tostring", {output.value}});
        }
    });
    editValues(job.module, [&](const Expression &value, const Subject &subject) {
        const Resource *holder = job.module.resources.find(subject.element);
        return (holder && holder->isNative()) || subject.property == keys::dependsOn
            ? value
            : HeatValueMaker(job, subject).run(value);
    });
}

} // namespace hearth::conversion
