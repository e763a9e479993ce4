#include "core/toolchecks/hclchecker.h"

#include "core/catalog/wellknown.h"
#include "core/expression/parser.h"
#include "core/expression/path.h"
#include "core/model/modules.h"
#include "core/model/nativecode.h"
#include "core/model/scopes.h"
#include "core/model/typedvalues.h"
#include "core/recognition/access.h"
#include "core/text/tr.h"
#include "core/toolchecks/argumentchecker.h"
#include "core/toolchecks/hclexpressions.h"

#include <QScopedValueRollback>

namespace hearth::toolchecks {

using namespace expr;

namespace {

/// Whether the argument holds addresses, or is evaluated only while applying.
bool isNoValue(const QString &argument)
{
    return QStringList{"connection", "depends_on", "provider", "providers", "provisioner"}.contains(
        argument);
}

class HclModuleChecker
{
public:
    HclModuleChecker(SourceCheck &check, HclTypes &types, const Module &module,
                     KnownValues variables)
        : m_check(check)
        , m_types(types)
        , m_module(module)
        , m_known(std::move(variables))
        , m_plans(types.phase() == HclTypes::Phase::Plan)
    {
    }

    /// Gives the outputs.
    Map run()
    {
        for (const Parameter &parameter : m_module.parameters)
            checkVariable(parameter);
        for (const Resource &resource : m_module.resources) {
            learn(resource.id);
            if (resource.isNative())
                checkResource(resource);
        }
        for (const Expression &provider :
             m_module.native.field(NativeKey::block("provider")).items()) {
            if (Map arguments{provider.entries()};
                arguments.take(native::labels) == List{{Text{"openstack"}}} && !m_plans)
                checkerFor({{}, "provider.openstack"})
                    .checkAll(schema::ofLanguage("provider.openstack"), arguments);
        }
        Map outputs;
        for (const Output &output : m_module.outputs) {
            const Holder holder{output.id, output.name};
            outputs.set(output.nameFor(Target::Hcl), valueOf(holder, {}, output.value));
            if (!m_plans)
                checkerFor(holder).checkAll(schema::ofLanguage("block.output"),
                                            withoutBeside(output.native));
        }
        return outputs;
    }

private:
    struct Holder {
        ElementId id;
        QString name;
    };
    /// The key of an instance, and its `each.value`.
    using Instance = std::pair<Expression, Expression>;
    /// Nothing if they are not known.
    using Instances = std::optional<QList<Instance>>;

    static Holder holderOf(const Resource &resource)
    {
        return {resource.id, nameInSource(resource)};
    }

    static Map withoutBeside(const Expression &native)
    {
        Map arguments{native.entries()};
        arguments.entries.removeIf(
            [](const auto &entry) { return NativeKey(entry.first).isBeside(); });
        return arguments;
    }

    ArgumentChecker checkerFor(const Holder &holder)
    {
        return {Target::Hcl, holder.id, holder.name,
                [this](const Expression &value) {
                    return isUntypedUntilPlan(value) ? HclType() : m_types.of(value);
                },
                m_check.diagnostics};
    }

    /// Validating takes what a resource gives for any type, so `count = 0` hides a wrong one.
    bool isUntypedUntilPlan(const Expression &value) const
    {
        const Expression root = Path::of(value).root;
        return !m_plans && (isInstance(root) || m_module.resources.contains(root.target()));
    }

    /// Reports what the check throws, and says whether it threw nothing.
    bool passes(const Holder &holder, const QString &argument, const std::function<void()> &check)
    {
        const Result<bool> result = attempt([&] { return check(), true; });
        if (!result) {
            Diagnostic &mistake = m_check.diagnostics.emplace_back(result.error());
            mistake.subject = {holder.id, PropertyKey(argument)};
            mistake.summary = Tr::tr("%1: %2").arg(holder.name, mistake.summary);
            // OpenTofu has none of Hearth's limits.
            if (mistake.code == "design-too-large")
                mistake.severity = Severity::Warning;
        }
        return bool(result);
    }

    Expression valueOf(const Holder &holder, const QString &argument, const Expression &written,
                       const std::optional<Instance> &instance = {})
    {
        static const ElementId key("each.key");
        static const ElementId item("each.value");
        if (written.isConstant() || written == HclCode{"null"})
            return written.isConstant() ? written : Expression();
        for (const ElementId &id : written.references())
            learn(id);
        Expression own = written;
        if (instance) {
            m_known[key] = instance->first;
            m_known[item] = instance->second;
            own = written.rewritten([](const Expression &node) -> Expression {
                return !node.as<Member>()
                    ? node
                    : Reference{node == Member{Member::Part::Value} ? item : key};
            });
        }
        Expression value = unknownValue;
        passes(holder, argument, [&] {
            if (!m_plans)
                checkAsWritten(m_module, written);
            const Expression result
                = evaluate(withTemplatesFilled(m_module, own, m_known), m_known, isInstance)
                      .orThrow();
            m_types.checked(result);
            value = result;
        });
        return value;
    }

    /// Works out what a reference to the element gives. In a circle that stays unknown.
    void learn(const ElementId &id)
    {
        constexpr int deepest = 100;
        const Resource *resource = m_module.resources.find(id);
        if (!resource || m_learnt.contains(id) || m_depth > deepest)
            return;
        m_learnt.insert(id);
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        if (resource->kind == kinds::local) {
            const Expression value = valueOf(holderOf(*resource), keys::value.toString(),
                                             resource->value(keys::value));
            m_known.insert(id, value);
            return;
        }
        const Instances instances = instancesOf(*resource);
        if (!instances && resource->module)
            useModule(*resource, {});
        if (!instances)
            return;
        List all;
        Map byKey;
        for (const Instance &instance : *instances) {
            all.items << (resource->module ? useModule(*resource, instance)
                                           : instanceOf(*resource));
            byKey.entries.append(
                {literalOf<QString>(instance.first).value_or(""), all.items.last()});
        }
        const Resource *leader = m_module.resources.find(recognition::leaderOf(*resource));
        const Expression whole = leader && leader->has(keys::each) ? byKey
            : leader || resource->has(keys::condition)             ? Expression(all)
                                                                   : all.items.value(0);
        m_known.insert(id, Map{{{native::whole, whole}}});
    }

    Instances instancesOf(const Resource &resource)
    {
        const ElementId leader = recognition::leaderOf(resource);
        if (leader && leader != resource.id)
            return instancesOf(m_module.resources.at(leader));
        if (!m_instances.contains(resource.id)) {
            m_instances.insert(resource.id, {});
            const Instances instances
                = resource.has(keys::each) ? keyedInstances(resource) : numberedInstances(resource);
            // Validating looks at one instance of each, however many there will be.
            const bool isSingle = !leader && !resource.has(keys::condition);
            m_instances.insert(resource.id, m_plans || isSingle ? instances : std::nullopt);
        }
        return m_instances.value(resource.id);
    }

    Expression repetitionOf(const Resource &resource, const QString &argument,
                            const Expression &written)
    {
        const Expression value = valueOf(holderOf(resource), argument, written);
        if (m_plans && needsApply(m_types, value)) {
            m_check.diagnostics.append(
                {.code = "unknown-at-plan",
                 .subject = {resource.id, PropertyKey(argument)},
                 .summary = Tr::tr("%1: OpenTofu cannot plan this, since its %2 depends on a value "
                                   "that is known only after applying")
                                .arg(nameInSource(resource), argument),
                 .remedy = argument == "count"
                     ? Tr::tr("Base the count on a variable instead.")
                     : Tr::tr("Use names or numbers as keys, and put the ids into the values.")});
        }
        return value;
    }

    Instances numberedInstances(const Resource &resource)
    {
        const Instance first{Number{0}, {}};
        const Expression enabled
            = resource.native(NativeKey::block("lifecycle")).items().value(0).field("enabled");
        if (!enabled.isNull() && valueOf(holderOf(resource), "lifecycle", enabled) != Boolean{true})
            return {};
        if (!resource.has(keys::count) && !resource.has(keys::condition))
            return QList{first};
        const Expression count
            = repetitionOf(resource, "count",
                           resource.has(keys::count) ? resource.value(keys::count)
                                                     : Conditional{resource.value(keys::condition),
                                                                   Number{1}, Number{0}});
        checkerFor(holderOf(resource))
            .checkOne({.name = "count", .type = schema::Field::Type::Integer, .least = 0}, count);
        const Result<int> number = attempt([&] { return toInteger(count); });
        if (!number || *number > mostMembers)
            return {};
        QList<Instance> instances;
        for (int index = 0; index < *number; ++index)
            instances.append({Number{double(index)}, {}});
        return instances;
    }

    Instances keyedInstances(const Resource &resource)
    {
        const Expression each = repetitionOf(resource, "for_each", resource.value(keys::each));
        const HclType type = m_types.of(each);
        const bool isWrong = !QList{HclType::Kind::Any, HclType::Kind::Set, HclType::Kind::Map,
                                    HclType::Kind::Object}
                                  .contains(type.kind)
            && (each.isConstant() || each.as<List>() || each.target());
        if (isWrong || each.isNull()
            || (isSet(each) && each.isConstant()
                && !std::ranges::all_of(each.items(), &Expression::as<Text>))) {
            m_check.diagnostics.append(
                {.code = "invalid-type",
                 .subject = {resource.id, PropertyKey("for_each")},
                 .summary
                 = Tr::tr("%1: for_each needs a map or a set of strings, but has %2")
                       .arg(nameInSource(resource), each.isNull() ? "null" : describe(type)),
                 .remedy = Tr::tr("Give a map, or wrap a list of strings in toset().")});
            return {};
        }
        QList<Instance> instances;
        for (const auto &[name, value] : each.entries())
            instances.append({Text{name}, value});
        for (const Expression &name : isSet(each) ? each.items() : QList<Expression>())
            instances.append({name, name});
        return each.as<Map>() || (isSet(each) && each.isConstant()) ? Instances(instances)
                                                                    : std::nullopt;
    }

    /// A dynamic block keeps its loop until there are values, so that its content is checked even
    /// if it has no items.
    Expression blocksOf(const Holder &holder, const QString &argument, const Expression &blocks,
                        const std::optional<Instance> &instance)
    {
        return blocks.withChildren([&](const Expression &block) -> Expression {
            if (!block.as<For>() || m_plans)
                return block.as<Map>() ? bodyOf(holder, argument, block, instance)
                                       : valueOf(holder, argument, block, instance);
            For loop = *block.as<For>();
            valueOf(holder, argument, For{loop.key, loop.value, loop.collection, Number{0}, {}});
            loop.body = bodyOf(holder, argument, loop.body, instance);
            return loop;
        });
    }

    /// `argument` is the outermost block around it, if there is one.
    Map bodyOf(const Holder &holder, const QString &argument, const Expression &written,
               const std::optional<Instance> &instance)
    {
        Map body{written.entries()};
        for (auto &[spelled, value] : body.entries) {
            const NativeKey key(spelled);
            const QString place = argument.isEmpty() ? key.word() : argument;
            if (isNoValue(key.word()) || place == "lifecycle")
                passes(holder, place, [&] { checkAsWritten(m_module, value); });
            else
                value = key.isBlock() ? blocksOf(holder, place, value, instance)
                                      : valueOf(holder, place, value, instance);
        }
        return body;
    }

    void checkResource(const Resource &resource)
    {
        const Holder holder = holderOf(resource);
        const schema::ResourceType *type = resource.source->type == native::remoteModule
            ? nullptr
            : checkerFor(holder).typeNamed(resource.source->type);
        const Expression written = withoutBeside(resource.value(keys::native));
        const auto check = [&](const std::optional<Instance> &instance) {
            Map arguments;
            Map ofLanguage;
            const schema::Field &language = schema::ofLanguage("block.resource");
            for (const auto &entry : bodyOf(holder, {}, written, instance).entries)
                (language.field(NativeKey(entry.first).word()) ? ofLanguage : arguments).entries
                    << entry;
            checkerFor(holder).checkAll(language, ofLanguage);
            if (type)
                checkerFor(holder).checkAll(type->arguments, arguments);
        };
        if (!m_plans)
            return checkMemberNames(resource), check({});
        if (!instancesOf(resource) && m_check.mayGoOn())
            return check({});
        for (const Instance &instance : instancesOf(resource).value_or(QList<Instance>())) {
            if (m_check.mayGoOn())
                check(instance);
            if (!written.holds<Member>())
                break;
        }
    }

    void checkMemberNames(const Resource &resource)
    {
        const Resource *leader = m_module.resources.find(recognition::leaderOf(resource));
        for (const auto &[key, value] : leader && leader->has(keys::count)
                 ? resource.value(keys::native).entries()
                 : Map().entries) {
            if (value.any([](const Expression &node) {
                    return node.as<Member>() && node != Member{Member::Part::Index};
                })) {
                m_check.diagnostics.append(
                    {.code = "not-repeated",
                     .subject = {resource.id, PropertyKey(NativeKey(key).word())},
                     .summary
                     = Tr::tr("%1 uses “each”, but has no for_each").arg(nameInSource(resource)),
                     .remedy = Tr::tr("Use count.index.")});
            }
        }
    }

    /// Gives its outputs.
    Expression useModule(const Resource &use, const std::optional<Instance> &instance)
    {
        const Module &module = m_check.source.modules.at(use.module);
        if (m_plans && (!instance || !m_check.mayGoOn()))
            return unknownValue;
        KnownValues values = module.defaultsWithNulls();
        for (const Parameter &parameter : module.parameters) {
            const PropertyKey key = inputKey(module, parameter.id);
            const QString name = parameter.nameFor(Target::Hcl);
            const Expression given = valueOf(holderOf(use), name, use.value(key), instance);
            if (!use.has(key)
                || (given.isNull() && parameter.native.field("nullable") == Boolean{false}))
                continue;
            values.remove(parameter.id);
            passes(holderOf(use), name,
                   [&] { values.insert(parameter.id, asValueOf(parameter, given)); });
        }
        if (!m_plans)
            return unknownValue;
        return m_check.outputsOf(module, values, [&] {
            return HclModuleChecker(m_check, m_types, module, values).run();
        });
    }

    Expression asValueOf(const Parameter &parameter, const Expression &given)
    {
        const HclType type = hclTypeOf(parameter);
        expectConvertible(m_types.of(given), type, "“" + parameter.nameFor(Target::Hcl) + "”");
        return converted(given, type);
    }

    void checkVariable(const Parameter &parameter)
    {
        const Holder holder{parameter.id, parameter.name};
        Map others = withoutBeside(parameter.native);
        if (!m_plans) {
            checkerFor(holder).checkAll(schema::ofLanguage("block.variable"), others);
            passes(holder, {}, [&] {
                if (const auto code = HclCode::of(others.take("type")))
                    checkTypeConstraint(parseExpression(code->text).orThrow());
                if (!parameter.secret)
                    asValueOf(parameter, parameter.defaultValue);
            });
        }
        for (const Expression &validation :
             parameter.native.field(NativeKey::block("validation")).items()) {
            if (valueOf(holder, {}, validation.field("condition")) == Boolean{false} && m_plans) {
                m_check.diagnostics.append(
                    {.code = "broken-constraint",
                     .subject = {parameter.id},
                     .summary = Tr::tr("The value of variable %1 fails its validation block")
                                    .arg(parameter.name),
                     .remedy = literalOf<QString>(validation.field("error_message")).value_or("")});
            }
        }
    }

    SourceCheck &m_check;
    HclTypes &m_types;
    const Module &m_module;
    KnownValues m_known;
    const bool m_plans;
    QSet<ElementId> m_learnt;
    QHash<ElementId, Instances> m_instances;
    int m_depth = 0;
};

} // namespace

void checkHcl(SourceCheck &check)
{
    HclTypes validated(check.source, HclTypes::Phase::Validate);
    for (const ElementId &id : check.source.moduleIds())
        HclModuleChecker(check, validated, check.source.moduleAt(id), {}).run();
    HclTypes planned(check.source, HclTypes::Phase::Plan);
    HclModuleChecker(check, planned, check.source, check.source.defaultsWithNulls()).run();
}

} // namespace hearth::toolchecks
