#include "core/toolchecks/hotchecker.h"

#include "core/catalog/wellknown.h"
#include "core/conversion/heatevaluator.h"
#include "core/expression/path.h"
#include "core/model/modules.h"
#include "core/model/scopes.h"
#include "core/model/typedvalues.h"
#include "core/text/tr.h"
#include "core/toolchecks/argumentchecker.h"
#include "core/toolchecks/hotfunctions.h"
#include "core/toolchecks/hotservers.h"

#include <QScopedValueRollback>

namespace hearth::toolchecks {

using namespace expr;

namespace {

/// What an `if` with no second value gives, and a list or a map then leaves out.
const Expression omittedValue = Name{"omitted"};

schema::Field fieldFor(const Parameter &parameter)
{
    using enum schema::Field::Type;
    static const QMap<ParameterType, schema::Field::Type> types
        = {{ParameterType::Text, Text},
           {ParameterType::Number, Number},
           {ParameterType::Boolean, Boolean},
           {ParameterType::List, List}};
    const schema::Field::Type type = types.value(parameter.type, Map);
    return {.name = parameter.nameFor(Target::Hot),
            .type = type,
            .secret = parameter.secret,
            .converts = type == List || type == Map};
}

class TemplateChecker
{
public:
    TemplateChecker(SourceCheck &check, const Module &module, KnownValues parameters,
                    QSet<ElementId> late = {})
        : m_check(check)
        , m_module(module)
        , m_known(std::move(parameters))
        , m_late(std::move(late))
    {
    }

    /// Gives the outputs.
    Map run()
    {
        for (const Parameter &parameter : m_module.parameters) {
            Map others{parameter.native.entries()};
            others.take(NativeKey::beside("name"));
            checkerFor(parameter.id, parameter.name)
                .checkAll(schema::ofLanguage("entry.parameter"), others);
        }
        for (const Resource &resource : m_module.resources)
            resultOf(resource);
        Map outputs;
        for (const Output &output : m_module.outputs) {
            const QScopedValueRollback place(m_place, {{output.id}, output.name});
            if (truthOf(output.condition) != Boolean{false})
                outputs.set(output.nameFor(Target::Hot), folded(output.value));
        }
        return outputs;
    }

private:
    struct Place {
        Subject subject;
        QString name;
        QString indexVariable = {};
    };

    ArgumentChecker checkerFor(const ElementId &element, const QString &name)
    {
        return {Target::Hot, element, name,
                [this](const Expression &value) { return typeInHeat(m_module, value); },
                m_check.diagnostics};
    }

    void report(Diagnostic mistake)
    {
        mistake.subject = m_place.subject;
        mistake.summary = Tr::tr("%1: %2").arg(m_place.name, mistake.summary);
        m_check.diagnostics.append(mistake);
    }

    /// Reports what the check throws, and says whether it threw nothing.
    bool passes(const std::function<void()> &check)
    {
        const Result<bool> result = attempt([&] { return check(), true; });
        if (!result)
            report(result.error());
        return bool(result);
    }

    Expression valueAt(const Resource &resource, const QString &argument, const Expression &written,
                       const QString &indexVariable = {})
    {
        const QScopedValueRollback place(
            m_place, {{resource.id, PropertyKey(argument)}, nameInSource(resource), indexVariable});
        return folded(written);
    }

    /// The value as far as the parameters tell it.
    Expression folded(const Expression &node)
    {
        if (node.isConstant())
            return node;
        if (node.as<Member>())
            return Text{m_place.indexVariable};
        const std::optional<HeatCall> call = HeatCall::of(node);
        if (call && !passes([&] { checkCall(*call); }))
            return unknownValue;
        if (node.as<Conditional>() || HeatCall::is(node, "if"))
            return chosen(call ? call->argument.items() : node.children());
        if (const Path path = Path::of(node); path.root.target())
            return atPath(path);
        const Expression inner = withoutOmitted(
            node.withChildren([this](const Expression &child) { return folded(child); }));
        if (!m_module.outputs.contains(m_place.subject.element)
            && !passes([&] { checkTypesOfParts(m_module, inner); }))
            return unknownValue;
        const bool canBeComputed = (node.as<Template>() || node.as<Call>()) && !node.call("file")
            && !(call && call->function.startsWith("get_"));
        if (!canBeComputed || !std::ranges::all_of(inner.children(), &Expression::isConstant))
            return inner;
        const Result<Expression> result = conversion::evaluateAsHeat(inner);
        if (!result && result.error().code == "invalid-expression") {
            // Heat makes a stack whose output fails, and shows the failure in the output's place.
            report({.severity = m_module.outputs.contains(m_place.subject.element)
                        ? Severity::Warning
                        : Severity::Error,
                    .code = "invalid-expression",
                    .summary = Tr::tr("Heat's %1 does not accept these values")
                                   .arg(call                    ? call->function
                                            : node.call("join") ? "list_join"
                                                                : Tr::tr("condition")),
                    .remedy = Tr::tr("Check which of them are text, numbers, lists and maps.")});
        }
        return result ? *result : inner;
    }

    void checkCall(const HeatCall &call) const
    {
        checkHeatCall(call);
        if (call.function == "if" && call.argument.items().size() == 2
            && toText(m_module.native.field("heat_template_version")) < "2021-04-16") {
            failEvaluation(
                Tr::tr("in this template version, “if” needs a value for both cases"),
                Tr::tr("Add the second value, or raise heat_template_version to wallaby."));
        }
    }

    /// Heat reads the functions of a resource that is left out, and does not work them out.
    void checkFormOfCalls(const Expression &node)
    {
        const std::optional<HeatCall> call = HeatCall::of(node);
        if ((call && isCheckedOnReading(*call) && !passes([&] { checkCall(*call); }))
            || node.as<Conditional>() || HeatCall::is(node, "if"))
            return;
        for (const Expression &child : node.children())
            checkFormOfCalls(child);
    }

    static Expression withoutOmitted(const Expression &value)
    {
        List list{value.as<List>() ? value.items() : QList<Expression>()};
        Map map{value.entries()};
        list.items.removeAll(omittedValue);
        map.entries.removeIf([](const auto &entry) { return entry.second == omittedValue; });
        return value.as<List>() ? list : value.as<Map>() ? map : value;
    }

    Expression chosen(const QList<Expression> &parts)
    {
        const Expression condition = truthOf(parts.value(0));
        if (!condition.as<Boolean>())
            return unknownValue;
        const qsizetype side = toBoolean(condition) ? 1 : 2;
        if (side < parts.size())
            return folded(parts[side]);
        // HOT allows this, but Heat Zed fails with a TypeError when it copies the properties.
        if (m_module.resources.contains(m_place.subject.element)) {
            report(
                {.code = "invalid-expression",
                 .summary = Tr::tr("Heat fails on an “if” that has no value for a false condition"),
                 .remedy = Tr::tr("Add the second value, such as null or [].")});
        }
        return omittedValue;
    }

    Expression truthOf(const Expression &condition)
    {
        const Expression value = folded(condition);
        if ((value.isConstant() || value.as<List>()) && !value.as<Boolean>()
            && !condition.isNull()) {
            report(
                {.code = "invalid-type",
                 .summary = Tr::tr("a condition needs true or false, but has %1")
                                .arg(describe(HclType::of(value))),
                 .remedy = Tr::tr("Compare it with “equals”, or make the parameter a boolean.")});
        }
        return value;
    }

    Expression atPath(Path path)
    {
        for (Expression &step : path.steps)
            step = folded(step);
        const Resource *resource = m_module.resources.find(path.root.target());
        if (!resource) {
            const Result<Expression> value
                = conversion::evaluateAsHeat(path.toExpression(), m_known);
            if (value && *value == Text{})
                warnOfNearKey(path);
            return value ? *value : path.toExpression();
        }
        if (resource->kind == kinds::local)
            return resultOf(*resource);
        if (presenceOf(*resource) == Boolean{false}) {
            // Heat still creates a stack whose output refers to a resource that is left out.
            const bool isShown
                = m_module.outputs.contains(m_place.subject.element) && path.steps.size() == 1;
            report({.severity = isShown ? Severity::Warning : Severity::Error,
                    .code = "left-out-reference",
                    .summary
                    = Tr::tr("it uses %1, which is not created because its condition is false")
                          .arg(nameInSource(*resource)),
                    .remedy = Tr::tr(
                        "Give both the same condition, or choose between two values with “if”.")});
            return unknownValue;
        }
        const QList<Expression> steps = path.steps.mid(1);
        passes([&] { checkAttributePath(*resource, steps); });
        if (resource->module && !steps.isEmpty()) {
            const Result<Expression> output
                = conversion::evaluateAsHeat(Path{resultOf(*resource), steps}.toExpression());
            if (output)
                return *output;
        }
        return path.toExpression();
    }

    /// Heat gives empty text for a key that a parameter lacks.
    void warnOfNearKey(const Path &path)
    {
        const auto key = literalOf<QString>(path.steps.value(path.steps.size() - 1));
        const Result<Expression> map = conversion::evaluateAsHeat(
            Path{path.root, path.steps.mid(0, path.steps.size() - 1)}.toExpression(), m_known);
        QStringList names;
        for (const auto &[name, value] : map ? map->entries() : Map().entries)
            names << name;
        if (key && !names.contains(*key) && !closeMatch(*key, names).isEmpty()) {
            report({.severity = Severity::Warning,
                    .code = "unknown-attribute",
                    .summary = Tr::tr("%1 has no key “%2”, so Heat uses an empty string")
                                   .arg(m_module.nameOf(path.root.target()), *key),
                    .remedy = suggestion(*key, names)});
        }
    }

    Expression presenceOf(const Resource &resource)
    {
        if (!m_presences.contains(resource.id)) {
            const QScopedValueRollback place(
                m_place, {{resource.id, keys::condition}, nameInSource(resource)});
            m_presences.insert(resource.id, unknownValue);
            const Expression presence = truthOf(resource.value(keys::condition));
            m_presences.insert(resource.id, presence);
        }
        return m_presences.value(resource.id);
    }

    /// Checks it once, and gives a condition's value or a nested stack's outputs.
    Expression resultOf(const Resource &resource)
    {
        constexpr int deepest = 100;
        if (!m_results.contains(resource.id) && m_depth < deepest) {
            const QScopedValueRollback depth(m_depth, m_depth + 1);
            m_results.insert(resource.id, unknownValue);
            if (resource.kind == kinds::local)
                checkFormOfCondition(resource);
            const Expression result = resource.kind == kinds::local
                ? valueAt(resource, {}, resource.value(keys::value))
                : checkResource(resource);
            m_results.insert(resource.id, result);
        }
        return m_results.value(resource.id, unknownValue);
    }

    /// Heat refuses these even if nothing uses them.
    void checkFormOfCondition(const Resource &condition)
    {
        const Expression written = condition.value(keys::value);
        const QScopedValueRollback place(m_place, {{condition.id}, nameInSource(condition)});
        if (written.as<Number>() || written.as<List>() || written.as<Map>()) {
            report({.code = "invalid-type",
                    .summary = Tr::tr("a condition needs true or false, but has %1")
                                   .arg(describe(HclType::of(written))),
                    .remedy = Tr::tr("Write true, false, or a function such as “equals”.")});
        }
    }

    /// Heat checks a gateway while it validates, when each attribute is still empty text.
    void checkGateway(const Resource &subnet, const Expression &gateway)
    {
        QString early;
        for (const Expression &part : gateway.parts()) {
            if (!part.as<Text>() && !m_module.resources.contains(Path::of(part).root.target()))
                return;
            early += literalOf<QString>(part).value_or("");
        }
        const QScopedValueRollback place(
            m_place, {{subnet.id, PropertyKey("gateway_ip")}, nameInSource(subnet)});
        if (gateway.as<Template>() && !early.isEmpty() && !IpAddress::parse(early)) {
            report(
                {.code = "invalid-address",
                 .summary = Tr::tr("Heat would refuse “gateway_ip”: during validation get_attr has "
                                   "no value yet, so it reads “%1”")
                                .arg(early),
                 .remedy = Tr::tr(
                     "Build it from parameters, or take the whole address from one attribute.")});
        }
    }

    Expression checkResource(const Resource &resource)
    {
        const Resource *leader = &resource;
        for (const Resource *group : resource.hasForm(Provenance::Form::Grouped)
                 ? m_module.resourcesOf(kinds::autoscalingGroup)
                 : QList<const Resource *>())
            leader = group->led() == resource.id ? group : leader;
        const bool isPresent = presenceOf(*leader) != Boolean{false};
        Map beside;
        for (const auto &[key, value] : resource.value(keys::native).entries()) {
            if (const QString word = NativeKey(key).word();
                NativeKey(key).isBeside() && native::group != key)
                beside.set(word, isPresent ? valueAt(resource, word, value) : unknownValue);
        }
        checkerFor(resource.id, nameInSource(resource))
            .checkAll(schema::ofLanguage("entry.resource"), beside);
        if (!isPresent) {
            const QScopedValueRollback place(m_place, {{resource.id}, nameInSource(resource)});
            for (const auto &[key, value] : resource.properties) {
                if (key != keys::condition)
                    checkFormOfCalls(value);
            }
            return unknownValue;
        }
        if (!resource.has(keys::count))
            return checkProperties(resource, {}, 0);

        Map group{resource.native(native::group).entries()};
        group.take(NativeKey::beside("metadata"));
        group.set("count", resource.value(keys::count));
        for (auto &[key, value] : group.entries)
            value = valueAt(resource, key, value);
        checkerFor(resource.id, nameInSource(resource))
            .checkSome(schema::find("OS::Heat::ResourceGroup")->arguments, group);
        const Result<int> count = attempt([&] { return toInteger(group.take("count")); });
        const bool differ = std::ranges::any_of(resource.properties, &Expression::holds<Member>,
                                                &PropertyMap::Entry::second);
        for (int index = 0; index < std::min(count ? *count : 1, differ ? mostMembers : 1); ++index)
            checkProperties(resource,
                            literalOf<QString>(group.find("index_var") ? *group.find("index_var")
                                                                       : Expression())
                                .value_or("%index%"),
                            index);
        return unknownValue;
    }

    Expression checkProperties(const Resource &resource, const QString &indexVariable, int index)
    {
        if (!m_check.mayGoOn())
            return unknownValue;
        const auto valueOf = [&](const QString &name, const Expression &written) {
            const Expression value = valueAt(resource, name, written, indexVariable);
            return indexVariable.isEmpty() ? value : value.rewritten([&](const Expression &node) {
                return node.as<Text>()
                    ? Text{toText(node).replace(indexVariable, QString::number(index))}
                    : node;
            });
        };
        ArgumentChecker checker = checkerFor(resource.id, nameInSource(resource));
        if (resource.module)
            return useTemplate(resource, checker, valueOf);
        Map properties;
        for (const auto &[name, written] : resource.value(keys::native).entries()) {
            if (!NativeKey(name).isBeside())
                properties.set(name, valueOf(name, written));
        }
        const bool scales = resource.kind == kinds::autoscalingGroup;
        if (scales)
            properties.set("resource", unknownValue);
        const schema::ResourceType *type
            = checker.typeNamed(scales ? resource.type().spelling.hot.type : resource.source->type);
        if (type && resource.native(NativeKey::beside("external_id")).isNull())
            checker.checkAll(type->arguments, toMap(withoutOmitted(properties)));
        if (type)
            checkLateValues(resource, type->arguments);
        if (type && resource.source->type == catalog::kind(kinds::subnet).spelling.hot.type)
            checkGateway(resource, Expression(properties).field("gateway_ip"));
        if (type && resource.source->type == catalog::kind(kinds::server).spelling.hot.type) {
            for (const Diagnostic &mistake : mistakesOfServer(properties)) {
                const QScopedValueRollback place(
                    m_place, {{resource.id, mistake.subject.property}, nameInSource(resource)});
                report(mistake);
            }
        }
        return unknownValue;
    }

    /// Whether Heat refuses what a late parameter gives the argument while it validates.
    bool failsWhileEmpty(const schema::Field &field, const Expression &written,
                         const ElementId &late) const
    {
        using enum schema::Field::Type;
        if (field.type == Integer || field.type == Number) {
            const Path path = Path::of(written);
            return path.root.target() == late && !path.steps.isEmpty();
        }
        // No other format is checked in a nested template.
        if (field.name != "gateway_ip")
            return false;
        KnownValues values = m_known;
        values.insert(late, expr::Map{});
        const Result<Expression> value = conversion::evaluateAsHeat(written, values);
        const QString text = value ? literalOf<QString>(*value).value_or("") : QString();
        return !text.isEmpty() && !IpAddress::parse(text);
    }

    /// While Heat validates, such a parameter is empty, and a key of it is empty text.
    void checkLateValues(const Resource &resource, const schema::Field &arguments)
    {
        for (const auto &[name, written] : resource.value(keys::native).entries()) {
            const schema::Field *field = arguments.field(name);
            for (const ElementId &used : field ? written.references() : QList<ElementId>()) {
                if (!m_late.contains(used) || !failsWhileEmpty(*field, written, used))
                    continue;
                const QScopedValueRollback place(
                    m_place, {{resource.id, PropertyKey(name)}, nameInSource(resource)});
                report({.code = "invalid-type",
                        .summary = Tr::tr("Heat would refuse “%1”: it is a part of %2, which has "
                                          "no value yet during validation")
                                       .arg(name, m_module.nameOf(used)),
                        .remedy = Tr::tr("Pass the value as a separate parameter.")});
            }
        }
    }

    Map useTemplate(const Resource &use, ArgumentChecker &checker,
                    const std::function<Expression(const QString &, const Expression &)> &valueOf)
    {
        const Module &nested = m_check.source.modules.at(use.module);
        KnownValues values = nested.defaults();
        QSet<ElementId> late;
        for (const Parameter &parameter : nested.parameters) {
            const QString name = parameter.nameFor(Target::Hot);
            const Expression written = use.value(inputKey(nested, parameter.id));
            const Expression given = valueOf(name, written);
            if (given == omittedValue
                || (written.isNull() && !Map{use.value(keys::native).entries()}.find(name)))
                continue;
            checker.checkOne(fieldFor(parameter), given);
            const QScopedValueRollback place(m_place,
                                             {{use.id, PropertyKey(name)}, nameInSource(use)});
            passes([&] { checkValueForTemplate(parameter, given); });
            values.remove(parameter.id);
            if (const Path path = Path::of(given); path.steps.size() > 1
                && m_module.resources.contains(path.root.target())
                && parameter.defaultValue.isNull())
                late << parameter.id;
            if (const Expression typed = conformed(parameter, given, Target::Hot);
                !parameter.secret && parameter.takes(typed))
                values.insert(parameter.id, typed);
        }
        Map outputs = m_check.outputsOf(
            nested, values, [&] { return TemplateChecker(m_check, nested, values, late).run(); });
        outputs.entries.removeIf([](const auto &entry) { return !entry.second.isConstant(); });
        return outputs;
    }

    SourceCheck &m_check;
    const Module &m_module;
    const KnownValues m_known;
    const QSet<ElementId> m_late; // The parameters that are given an attribute of a resource.
    Place m_place;
    QHash<ElementId, Expression> m_presences;
    QHash<ElementId, Expression> m_results;
    int m_depth = 0;
};

} // namespace

void checkHot(SourceCheck &check)
{
    TemplateChecker(check, check.source, check.source.defaults()).run();
}

} // namespace hearth::toolchecks
