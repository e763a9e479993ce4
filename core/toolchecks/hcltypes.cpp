#include "core/toolchecks/hcltypes.h"

#include "core/catalog/wellknown.h"
#include "core/expression/functions.h"
#include "core/expression/path.h"
#include "core/model/nativecode.h"
#include "core/model/typedvalues.h"
#include "core/recognition/access.h"
#include "core/text/tr.h"
#include "core/toolchecks/argumentchecker.h"

#include <QScopedValueRollback>

namespace hearth::toolchecks {

using namespace expr;

namespace {

using TypeKind = HclType::Kind;

const QString instanceFunction = "hearth::instance";

enum class Family { Unknown, Single, Sequence, Keyed };

Family familyOf(const HclType &type)
{
    switch (type.kind) {
    case TypeKind::Any: return Family::Unknown;
    case TypeKind::List:
    case TypeKind::Set:
    case TypeKind::Tuple: return Family::Sequence;
    case TypeKind::Map:
    case TypeKind::Object: return Family::Keyed;
    default: return Family::Single;
    }
}

HclType typeFor(ValueType type)
{
    switch (type) {
    case ValueType::Text: return {TypeKind::String};
    case ValueType::Number: return {TypeKind::Number};
    case ValueType::Boolean: return {TypeKind::Bool};
    case ValueType::List: return HclType::collection(TypeKind::List, {});
    case ValueType::Map: return HclType::collection(TypeKind::Map, {});
    case ValueType::Unknown: break;
    }
    return {};
}

HclType typeFor(const schema::Field &field)
{
    using enum schema::Field::Type;
    if (field.listsFields) {
        HclType object{TypeKind::Object};
        for (const schema::Field &each : field.fields) {
            object.names << each.name;
            object.parts.push_back(typeFor(each));
        }
        return object;
    }
    if (field.isList() || field.type == Map) {
        return HclType::collection(field.type == List      ? TypeKind::List
                                       : field.type == Set ? TypeKind::Set
                                                           : TypeKind::Map,
                                   field.item ? typeFor(*field.item) : HclType());
    }
    return {field.type == Any           ? TypeKind::Any
                : field.type == Text    ? TypeKind::String
                : field.type == Boolean ? TypeKind::Bool
                                        : TypeKind::Number};
}

[[noreturn]] void failOnType(const QString &summary, const QString &remedy)
{
    throw Diagnostic{.code = "invalid-type", .summary = summary, .remedy = remedy};
}

/// Null if the type of what the step leads to is not known.
const HclType *afterStep(const HclType &type, const Expression &step)
{
    const auto name = literalOf<QString>(step);
    const QString key = name ? "“" + *name + "”" : Tr::tr("an item");
    switch (type.kind) {
    case TypeKind::Any: return nullptr;
    case TypeKind::Map: return &type.parts.front();
    case TypeKind::Object:
        if (!step.isConstant() || step.isNull() || !step.children().isEmpty())
            return nullptr;
        if (const qsizetype position = type.names.indexOf(toText(step)); position >= 0)
            return &type.parts[size_t(position)];
        throw Diagnostic{.code = "unknown-attribute",
                         .summary = Tr::tr("there is no attribute “%1”").arg(toText(step)),
                         .remedy
                         = name ? suggestion(*name, type.names) : Tr::tr("Leave the index out.")};
    case TypeKind::Set:
        failOnType(Tr::tr("cannot take %1 from a set, which has no order").arg(key),
                   Tr::tr("Wrap the set in tolist()."));
    case TypeKind::List:
    case TypeKind::Tuple:
        if (name && !attempt([&] { return toNumber(step); }))
            failOnType(Tr::tr("cannot take %1 from a list").arg(key),
                       Tr::tr("Pick one item first with [0], or all of them with [*]."));
        return type.kind == TypeKind::List ? &type.parts.front() : nullptr;
    default:
        failOnType(Tr::tr("cannot take %1 from %2").arg(key, describe(type)),
                   Tr::tr("Remove that attribute or index."));
    }
}

} // namespace

Expression instanceOf(const Resource &resource)
{
    return Call{instanceFunction, {Text{resource.id.toString()}}};
}

bool isInstance(const Expression &value)
{
    return value.call(instanceFunction) != nullptr;
}

void expectConvertible(const HclType &given, const HclType &wanted, const QString &what)
{
    const auto [from, to] = std::minmax(given.kind, wanted.kind);
    if (from == TypeKind::Any)
        return;
    if (familyOf(given) != familyOf(wanted) || (from == TypeKind::Number && to == TypeKind::Bool)) {
        failOnType(Tr::tr("%1 needs %2, but has %3").arg(what, describe(wanted), describe(given)),
                   Tr::tr("Give %1.").arg(describe(wanted)));
    }
    for (const HclType &part : wanted.isCollection() ? given.parts : std::vector<HclType>())
        expectConvertible(part, wanted.parts.front(), Tr::tr("an item of %1").arg(what));
}

const Resource *HclTypes::resourceOf(const Expression &instance) const
{
    if (!isInstance(instance))
        return nullptr;
    const ElementId id(toText(instance.children().first()));
    return m_source.resource(id);
}

bool HclTypes::isKnownAfterApply(const Expression &value) const
{
    const Path path = Path::of(value);
    const Resource *resource = resourceOf(path.root);
    const schema::Field *arguments
        = resource ? schema::predictedArguments(resource->source->type) : nullptr;
    const schema::Field *field = arguments
        ? arguments->field(literalOf<QString>(path.steps.value(0)).value_or(""))
        : nullptr;
    return field && field->output
        && m_source.design().native.field(NativeKey::block("import")).isNull();
}

const HclType &HclTypes::ofInstance(const Resource &resource)
{
    const auto [entry, isNew] = m_instances.try_emplace(resource.source->type);
    if (const schema::ResourceType *type = schema::find(entry->first);
        isNew && type && type->attributes.listsFields)
        entry->second = typeFor(type->attributes);
    return entry->second;
}

HclType HclTypes::of(const Expression &value)
{
    const Result<HclType> type = attempt([&] { return checked(value); });
    return type ? *type : HclType();
}

HclType HclTypes::checked(const Expression &value)
{
    if (value.isConstant())
        return HclType::of(value);
    return value.visit(
        [&](const Reference &node) {
            const Parameter *parameter
                = m_source.moduleOf(node.target).parameters.find(node.target);
            return parameter ? hclTypeOf(*parameter) : HclType();
        },
        [&](const Name &node) { return m_variables.value(node.name); },
        [&](const Member &node) {
            return node.part == Member::Part::Index ? HclType{TypeKind::Number} : HclType();
        },
        [&](const DeploymentName &) { return HclType{TypeKind::String}; },
        [&](const Attribute &) { return ofPath(value); },
        [&](const Index &) { return ofPath(value); },
        [&](const Template &node) {
            for (const Expression &part : node.parts)
                expectConvertible(checked(part), {TypeKind::String}, Tr::tr("a value inside ${…}"));
            return HclType{TypeKind::String};
        },
        [&](const Conditional &node) { return ofConditional(node); },
        [&](const Call &node) {
            return isInstance(value) ? ofInstance(*resourceOf(value)) : ofCall(node);
        },
        [&](const For &node) { return ofLoop(node); },
        [&](const auto &) { return ofStructure(value); });
}

HclType HclTypes::ofStructure(const Expression &value)
{
    HclType type{value.as<List>() ? TypeKind::Tuple : TypeKind::Object};
    const Map sorted = sortedByKey({value.entries()});
    for (const auto &[name, item] : sorted.entries)
        type.names << name;
    for (const Expression &item : value.as<List>() ? value.items() : Expression(sorted).children())
        type.parts.push_back(checked(item));
    return value.as<List>() || value.as<Map>() ? type : HclType();
}

HclType HclTypes::ofPath(const Expression &value)
{
    Path path = Path::of(value);
    const Resource *all = m_source.resource(path.root.target());
    HclType root;
    if (all && path.steps.first() == Text{native::whole}) {
        // How many instances there are is not known.
        const Resource *leader
            = m_source.moduleOf(all->id).resources.find(recognition::leaderOf(*all));
        root = HclType::collection(
            leader && leader->has(keys::each) ? TypeKind::Map : TypeKind::List, ofInstance(*all));
        if (!leader && !all->has(keys::condition))
            root = {};
        path.steps.removeFirst();
    } else if (!isInstance(path.root)) {
        root = checked(path.root);
    }
    const HclType *type = isInstance(path.root) ? &ofInstance(*resourceOf(path.root)) : &root;
    for (const Expression &step : std::as_const(path.steps)) {
        expectConvertible(checked(step), {TypeKind::String}, Tr::tr("an index"));
        type = type ? afterStep(*type, step) : nullptr;
    }
    return type ? *type : HclType();
}

/// OpenTofu reports no mistake inside a side until it has chosen that one.
HclType HclTypes::ofConditional(const Conditional &choice)
{
    expectConvertible(checked(choice.condition), {TypeKind::Bool},
                      Tr::tr("the condition of “? :”"));
    const HclType then = of(choice.then);
    const HclType otherwise = of(choice.otherwise);
    if (then.kind == TypeKind::Any || otherwise.kind == TypeKind::Any)
        return {};
    if (familyOf(then) != familyOf(otherwise)) {
        failOnType(Tr::tr("“? :” gives %1 on one side, but %2 on the other")
                       .arg(describe(then), describe(otherwise)),
                   Tr::tr("Give both sides the same type."));
    }
    // An empty list says nothing of the other side's items.
    return familyOf(then) == Family::Single
        ? unified({then, otherwise}).value_or(HclType())
        : HclType::collection(familyOf(then) == Family::Keyed ? TypeKind::Map : TypeKind::List, {});
}

HclType HclTypes::ofCall(const Call &call)
{
    const Function *function = findFunction(call.function);
    if (call.function == "try" || call.function == "can")
        return call.function == "can" ? HclType{TypeKind::Bool} : HclType();
    for (qsizetype i = 0; i < call.arguments.size(); ++i) {
        const bool mayBeSkipped = i > 0 && (call.function == "&&" || call.function == "||");
        const HclType given = mayBeSkipped ? of(call.arguments[i]) : checked(call.arguments[i]);
        if (function && !call.arguments[i].isNull()) {
            expectConvertible(given, typeFor(function->takes.value(i, function->takes.last())),
                              Tr::tr("argument %1 of %2").arg(i + 1).arg(call.function));
        }
    }
    if (call.function.startsWith("set") || call.function == "toset")
        return HclType::collection(TypeKind::Set, {});
    return function ? typeFor(function->result) : HclType();
}

HclType HclTypes::ofLoop(const For &loop)
{
    const HclType collection = checked(loop.collection);
    const bool isSplat = loop.value == splatItem;
    if (!isSplat && familyOf(collection) == Family::Single)
        expectConvertible(collection, typeFor(ValueType::List), Tr::tr("a for expression"));
    const QScopedValueRollback outer(m_variables);
    m_variables[loop.key] = {};
    m_variables[loop.value]
        = collection.isCollection() && (!isSplat || collection.kind != TypeKind::Map)
        ? collection.parts.front()
        : HclType();
    // OpenTofu looks into the body of a loop only once it has the items. It looks into a splat's at
    // once, unless that is over a resource's instances, of which only a plan knows.
    const Path path = Path::of(loop.collection);
    const bool isOverInstances = path.steps == QList<Expression>{Text{native::whole}};
    const HclType body
        = isSplat && (!isOverInstances || m_phase == Phase::Plan) ? checked(loop.body) : HclType();
    return HclType::collection(loop.entryKey.isNull() ? TypeKind::List : TypeKind::Map, body);
}

} // namespace hearth::toolchecks
