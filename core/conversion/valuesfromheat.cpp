// A value of HOT in HCL's terms. Each translation is tried against its source, and the parameters
// for which it would go wrong are fixed.

#include "core/conversion/valuesfromheat.h"
#include "core/conversion/agreement.h"
#include "core/conversion/heatevaluator.h"
#include "core/expression/path.h"
#include "core/recognition/heatfunctions.h"
#include "core/text/tr.h"

namespace hearth::conversion {

using namespace expr;
using namespace recognition;

namespace {

bool isHeatFunction(const Expression &node)
{
    return HeatCall::of(node).has_value();
}

class HeatTranslator
{
public:
    HeatTranslator(ModuleConversion &job, const Subject &subject, QString indexVariable)
        : m_job(job)
        , m_subject(subject)
        , m_indexVariable(std::move(indexVariable))
    {
    }

    Expression run(const Expression &value)
    {
        const Expression source = withIndexAsText(value);
        if (!m_job.keepsFormat)
            excludePlaceholders(source);
        QList<ElementId> fixed;
        while (true) {
            const Expression folded = withConstantsFolded(source, fixed);
            Disagreement disagreement;
            for (const bool isCareful : {false, true}) {
                const auto translate
                    = [&](const Expression &part) { return numbered(translated(part, isCareful)); };
                const Expression translation = translate(folded);
                disagreement = translation.any(isHeatFunction)
                    ? Disagreement{true}
                    : disagreementOf(m_job, folded, translate, m_indexVariable);
                if (!disagreement) {
                    m_job.fix(m_subject, fixed);
                    return m_job.simplified(translation);
                }
            }
            QList<ElementId> more = m_job.knownIn(folded);
            more.removeIf([&](const ElementId &id) { return fixed.contains(id); });
            if (std::ranges::any_of(more, [&](const ElementId &id) {
                    return disagreement.parameters.contains(id);
                }))
                more.removeIf(
                    [&](const ElementId &id) { return !disagreement.parameters.contains(id); });
            if (more.isEmpty())
                return m_job.keepsFormat ? numbered(translated(folded, false)) : refused(folded);
            fixed += more;
        }
    }

private:
    Expression refused(const Expression &value)
    {
        QString function;
        translated(value, false).any([&](const Expression &node) {
            function = HeatCall::of(node).value_or(HeatCall()).function;
            return !function.isEmpty();
        });
        if (!function.isEmpty())
            return m_job.refuse(m_subject, Tr::tr("this use of %1").arg(function));
        return m_job.refuse(
            m_subject, Tr::tr("what Heat makes of this value"),
            Tr::tr(
                "Give values to the parameters that it uses, or replace it with a fixed value."));
    }

    /// Heat numbers a group's members only after it has worked the values out.
    Expression withIndexAsText(const Expression &value) const
    {
        return m_indexVariable.isEmpty()
            ? value
            : value.rewritten([this](const Expression &node) -> Expression {
                  return node.as<Member>()                                ? Text{m_indexVariable}
                      : node == Call{"tostring", {Text{m_indexVariable}}} ? node.children().first()
                                                                          : node;
              });
    }

    Expression numbered(const Expression &value) const
    {
        const Expression index = Member{Member::Part::Index};
        return m_indexVariable.isEmpty()
            ? value
            : value.rewritten([&](const Expression &node) -> Expression {
                  if (literalOf<QString>(m_job.known.value(node.target()))
                          .value_or("")
                          .contains(m_indexVariable))
                      return Call{"replace",
                                  {node, Text{m_indexVariable}, Call{"tostring", {index}}}};
                  return node.as<Text>() ? withReplacements(node, {{{m_indexVariable, index}}})
                                         : node;
              });
    }

    Expression withConstantsFolded(const Expression &node, const QList<ElementId> &fixed) const
    {
        const QList<ElementId> used = node.references();
        if (node.isConstant())
            return node;
        if (std::ranges::all_of(used, [&](const ElementId &id) { return fixed.contains(id); })) {
            const Result<Expression> result = evaluateAsHeat(node, m_job.known);
            if (result && result->isConstant() && !(result->isNull() && HeatCall::is(node, "if")))
                return *result;
        }
        if (const auto *choice = node.as<Conditional>()) {
            if (const Expression condition = withConstantsFolded(choice->condition, fixed);
                condition.as<Boolean>())
                return withConstantsFolded(toBoolean(condition) ? choice->then : choice->otherwise,
                                           fixed);
        }
        if (fixed.contains(node.target()))
            return m_job.known[node.target()];
        return node.withChildren(
            [&](const Expression &child) { return withConstantsFolded(child, fixed); });
    }

    /// The careful form is harder to read: it allows for missing keys, and for values of mixed
    /// types.
    Expression translated(const Expression &node, bool isCareful) const
    {
        if (Path path = Path::of(node);
            !path.steps.isEmpty() && m_job.module.parameters.contains(path.root.target())) {
            for (Expression &step : path.steps)
                step = translated(step, isCareful);
            return isCareful ? Call{"try", {path.toExpression(), Text{}}} : path.toExpression();
        }
        const Expression inner = node.withChildren(
            [&](const Expression &child) { return translated(child, isCareful); });
        const QList<Expression> a = inner.children().value(0).items();
        const Expression plain = HeatCall::is(inner, "contains") && a.size() == 2
                && m_job.module.typeOf(a[1]) == ValueType::Text
            ? Call{"strcontains", {a[1], a[0]}}
            : withoutHeatCall(inner);
        if (const auto *choice = plain.as<Conditional>(); choice && isCareful)
            return Index{List{{choice->then, choice->otherwise}},
                         Conditional{choice->condition, Number{0}, Number{1}}};
        // Python counts a negative index from the end.
        if (const auto *item = plain.as<Index>(); item && HeatCall::is(inner, "str_split")) {
            if (const auto index = attempt([&] { return toInteger(item->key); });
                index && *index < 0)
                return Index{Call{"reverse", {item->collection}}, Number{-1.0 - *index}};
        }
        if (plain.call("==") && isCareful)
            return plain.withChildren(
                [](const Expression &side) -> Expression { return Call{"jsonencode", {side}}; });
        return plain.as<Template>() || plain.call("tostring") ? inPythonsSpelling(plain, isCareful)
                                                              : plain;
    }

    Expression inPythonsSpelling(const Expression &text, bool isCareful) const
    {
        return text.withChildren([&](const Expression &part) -> Expression {
            static const Map spellings{{{"true", Text{"True"}}, {"false", Text{"False"}}}};
            if (part.isConstant())
                return *evaluateAsHeat(Call{"tostring", {part}});
            if (isCareful && mayBeOfAnyType(part))
                return Call{"lookup", {spellings, Call{"jsonencode", {part}}, part}};
            const Result<Expression> now = evaluate(part, m_job.known);
            return m_job.module.typeOf(part) == ValueType::Boolean || (now && now->as<Boolean>())
                ? Conditional{part, Text{"True"}, Text{"False"}}
                : part;
        });
    }

    /// Whether it can be a part of a JSON parameter.
    bool mayBeOfAnyType(const Expression &value) const
    {
        if (const auto *choice = value.as<Conditional>())
            return mayBeOfAnyType(choice->then) || mayBeOfAnyType(choice->otherwise);
        const Path path = Path::of(value.call("try") ? value.children().first() : value);
        const Parameter *parameter = m_job.module.parameters.find(path.root.target());
        return parameter
            ? parameter->type == ParameterType::Any
            : std::ranges::any_of(path.root.as<List>() ? path.root.items() : QList<Expression>(),
                                  [this](const Expression &item) { return mayBeOfAnyType(item); });
    }

    /// Heat fills placeholders in inside the values of parameters too, and HCL does not.
    void excludePlaceholders(const Expression &value)
    {
        const auto exclude = [this](const QString &placeholder, const Expression &from) {
            for (const ElementId &id : from.references()) {
                if (!m_job.module.parameters.contains(id) || m_job.constants.contains(id))
                    continue;
                Parameter &parameter = m_job.module.parameters.edit(id);
                if (!holdsText(m_job.known.value(id), placeholder)
                    && !parameter.constraints.placeholders.contains(placeholder))
                    parameter.constraints.placeholders << placeholder;
            }
        };
        if (!m_indexVariable.isEmpty())
            exclude(m_indexVariable, value);
        value.any([&](const Expression &node) {
            const Expression argument
                = HeatCall::is(node, "repeat") ? node.children().value(0) : Expression();
            List filled{{argument.field("template")}};
            for (const auto &[placeholder, list] : argument.field("for_each").entries()) {
                exclude(placeholder, filled);
                filled.items << list;
            }
            return false;
        });
    }

    ModuleConversion &m_job;
    const Subject m_subject;
    const QString m_indexVariable;
};

} // namespace

QHash<ElementId, QString> indexVariablesIn(const Module &module)
{
    QHash<ElementId, QString> variables;
    const std::function<void(const Resource &, const QString &)> spread
        = [&](const Resource &resource, const QString &variable) {
              variables.insert(resource.id, variable);
              for (const ElementId &id : resource.references()) {
                  const Resource *part = module.resources.find(id);
                  if (part && part->hasForm(Provenance::Form::Inline) && !variables.contains(id))
                      spread(*part, variable);
              }
          };
    for (const Resource &resource : module.resources) {
        const Resource *owner = resource.hasForm(Provenance::Form::Inline)
            ? module.linked(resource, keys::group) // Of a rule.
            : &resource;
        if (owner && owner->hasForm(Provenance::Form::Grouped) && owner->has(keys::count)) {
            spread(resource,
                   literalOf<QString>(owner->native(native::group).field("index_var"))
                       .value_or("%index%"));
        }
    }
    return variables;
}

Expression translatedFromHeat(ModuleConversion &job, const Expression &value,
                              const Subject &subject, const QString &indexVariable)
{
    const Resource *holder = job.module.resources.find(subject.element);
    const bool isOfMember = subject.property != keys::count && subject.property != keys::condition
        && subject.property.toString() != native::group.word();
    const QString variable = isOfMember ? indexVariable : QString();
    const Expression::Transform translate = [&](const Expression &part) -> Expression {
        // In a resource, what an `if` leaves out is null, and is pruned later.
        const bool leavesPartOut
            = !holder && std::ranges::any_of(part.children(), [](const Expression &child) {
                  return HeatCall::is(child, "if") && child.children().value(0).items().size() == 2;
              });
        if ((part.as<List>() || part.as<Map>()) && !leavesPartOut)
            return part.withChildren(translate);
        const bool isPlain = variable.isEmpty() && (part.isConstant() || part.target());
        return isPlain ? part : HeatTranslator(job, subject, variable).run(part);
    };
    const Expression result = translate(value);
    if (!holder || !holder->isStandIn() || !result.holds<Member>())
        return result;
    return job.keepsFormat
        ? value
        : job.refuse(subject, Tr::tr("%1 in the name of an existing object").arg(variable),
                     Tr::tr("Use the same object for all members, or use a nested template."));
}

} // namespace hearth::conversion
